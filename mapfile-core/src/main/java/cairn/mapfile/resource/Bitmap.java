package cairn.mapfile.resource;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReaderInt;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import ar.com.hjg.pngj.chunks.PngChunkTRNS;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    /** Empty if the bytes are not a sound PNG, or it is far larger than any tile image or icon. */
    static Optional<Bitmap> decode(byte[] png) {
        try {
            PngReaderInt reader = new PngReaderInt(new ByteArrayInputStream(png));
            try {
                return Math.max(reader.imgInfo.cols, reader.imgInfo.rows) > MAX_SIDE
                        ? Optional.empty()
                        : Optional.of(read(reader));
            } finally {
                reader.close();
            }
        } catch (RuntimeException damaged) { // The decoder meets damage with exceptions of many kinds.
            return Optional.empty();
        }
    }

    private static Bitmap read(PngReaderInt reader) {
        reader.setChunksToSkip("zTXt", "iTXt", "iCCP"); // Compressed, so they could inflate without bound.
        ImageInfo info = reader.imgInfo;
        var format = new PixelFormat(
                info, reader.getMetadata().getPLTE(), reader.getMetadata().getTRNS());
        var rows = reader.readRows();
        int[] argb = new int[info.cols * info.rows];
        for (int y = 0; y < info.rows; y++) {
            int[] samples = ((ImageLineInt) rows.getImageLine(y)).getScanline();
            for (int x = 0; x < info.cols; x++) {
                argb[x + y * info.cols] = format.argb(samples, x * info.channels);
            }
        }
        return new Bitmap(info.cols, argb);
    }

    private record PixelFormat(
            ImageInfo info, PngChunkPLTE palette, @Nullable PngChunkTRNS transparency) {
        int argb(int[] samples, int at) {
            if (info.indexed) {
                int[] alphas = transparency == null ? new int[0] : transparency.getPalletteAlpha();
                return (samples[at] < alphas.length ? alphas[samples[at]] : 0xff) << 24 | palette.getEntry(samples[at]);
            }
            int next = info.greyscale ? 0 : 1;
            int alpha = info.alpha ? level(samples[at + info.channels - 1]) : isKeyColour(samples, at) ? 0 : 0xff;
            return alpha << 24
                    | level(samples[at]) << 16
                    | level(samples[at + next]) << 8
                    | level(samples[at + 2 * next]);
        }

        private boolean isKeyColour(int[] samples, int at) {
            if (transparency == null) {
                return false;
            }
            return info.greyscale
                    ? samples[at] == transparency.getGray()
                    : Arrays.equals(samples, at, at + 3, transparency.getRGB(), 0, 3);
        }

        private int level(int sample) {
            return sample * 0xff / ((1 << info.bitDepth) - 1);
        }
    }
}
