package cairn.mapfile.resource;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.png.PngDecoder;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;

/** A decoded picture. Immutable. */
public final class Bitmap {
    private static final int MAX_SIDE = 1024;

    private final int width;
    private final int[] argb;

    private Bitmap(int width, int[] argb) {
        this.width = width;
        this.argb = argb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return argb.length / width;
    }

    /** A copy of the pixels, row by row, as {@code 0xAARRGGBB}. */
    public int[] argb() {
        return argb.clone();
    }

    /** This picture, or a copy with neither side longer than {@code side}, made by averaging squares of pixels. */
    public Bitmap shrunkTo(int side) {
        int factor = IntMath.divide(Math.max(width, height()), side, RoundingMode.CEILING);
        if (factor == 1) {
            return this;
        }
        int columns = IntMath.divide(width, factor, RoundingMode.CEILING);
        int[] small = new int[columns * IntMath.divide(height(), factor, RoundingMode.CEILING)];
        Arrays.setAll(small, i -> average(i % columns * factor, i / columns * factor, factor));
        return new Bitmap(columns, small);
    }

    /** Colours are weighted by their alpha, so that transparent pixels do not darken an edge. */
    private int average(int left, int top, int size) {
        long alpha = 0;
        long[] colour = new long[3];
        int pixels = 0;
        for (int y = top; y < Math.min(top + size, height()); y++) {
            for (int x = left; x < Math.min(left + size, width); x++, pixels++) {
                int pixel = argb[y * width + x];
                alpha += pixel >>> 24;
                for (int channel = 0; channel < colour.length; channel++) {
                    colour[channel] += (long) (pixel >>> 24) * ((pixel >> (8 * channel)) & 0xff);
                }
            }
        }
        return alpha == 0
                ? 0
                : Ints.fromBytes((byte) (alpha / pixels), (byte) (colour[2] / alpha), (byte) (colour[1] / alpha), (byte)
                        (colour[0] / alpha));
    }

    /** Empty if the bytes are not a sound PNG, or it is far larger than any tile image or icon. */
    static Optional<Bitmap> decode(byte[] png) {
        try {
            PngDecoder decoder = new PngDecoder(png, MAX_SIDE);
            return Optional.of(new Bitmap(decoder.width(), decoder.argb()));
        } catch (MapException damaged) {
            return Optional.empty();
        }
    }
}
