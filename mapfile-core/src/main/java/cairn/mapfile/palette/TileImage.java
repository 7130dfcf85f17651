package cairn.mapfile.palette;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/** A texture that repeats over the ground, one pixel a tile. Immutable. */
public final class TileImage {
    private final int width;
    private final int height;
    private final int[] argb;

    /** Takes a copy of {@code argb}, which runs row by row. */
    public TileImage(int width, int height, int[] argb) {
        checkArgument(width > 0 && height > 0 && argb.length == (long) width * height, "not %s by %s", width, height);
        this.width = width;
        this.height = height;
        this.argb = argb.clone();
    }

    /** The colour of the tile at any coordinate, as {@code 0xRRGGBB}. */
    public int rgbAt(long x, long y) {
        return argb[Math.floorMod(x, width) + width * Math.floorMod(y, height)] & 0xffffff;
    }

    /** The mean colour, in which transparent pixels count for less. */
    public int averageRgb() {
        long red = 0;
        long green = 0;
        long blue = 0;
        long weight = 0;
        for (int pixel : argb) {
            long alpha = (pixel >>> 24) + 1L;
            red += alpha * Colors.red(pixel);
            green += alpha * Colors.green(pixel);
            blue += alpha * Colors.blue(pixel);
            weight += alpha;
        }
        return Colors.rgb((int) (red / weight), (int) (green / weight), (int) (blue / weight));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TileImage that && width == that.width && Arrays.equals(argb, that.argb);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(argb);
    }
}
