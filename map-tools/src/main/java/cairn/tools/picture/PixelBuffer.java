package cairn.tools.picture;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.palette.Colors;
import java.util.BitSet;

/**
 * A rectangle of pixels on one zoom level of a segment. Coordinates count samples from the segment's origin, and drawing
 * outside it does nothing.
 */
public final class PixelBuffer {
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final int[] pixels;

    public PixelBuffer(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.pixels = new int[Math.multiplyExact(width, height)];
    }

    /** A clear buffer of the same size, that far east and south. */
    PixelBuffer emptyShifted(int dx, int dy) {
        return new PixelBuffer(left + dx, top + dy, width, height);
    }

    /** The pixels themselves, row by row, as {@code 0xAARRGGBB}. */
    public int[] pixels() {
        return pixels;
    }

    /** Copies in the picture of the cell that lies this many cells east and south of the origin. */
    public void putCell(int column, int row, int[] cell) {
        int x = Math.max(left, column * SIDE);
        int length = Math.min(left + width, (column + 1) * SIDE) - x;
        int bottom = Math.min(top + height, (row + 1) * SIDE);
        for (int y = Math.max(top, row * SIDE); y < bottom && length > 0; y++) {
            System.arraycopy(cell, x - column * SIDE + (y - row * SIDE) * SIDE, pixels, index(x, y), length);
        }
    }

    /** Lays a see-through colour over the ground in an area, but for the pixels in {@code done}, and adds to those. */
    void tint(PictureBounds area, int argb, BitSet done) {
        for (int y = Math.max(top, area.top()); y < Math.min(bottom(), area.bottom()); y++) {
            int start = index(area.left(), y);
            int end = index(area.right(), y);
            for (int at = start; at < end; at++) {
                if (pixels[at] != 0 && !done.get(at)) {
                    pixels[at] = 0xff000000 | Colors.mix(pixels[at], argb, argb >>> 24);
                }
            }
            done.set(start, end);
        }
    }

    /** Paints one pixel, which the colour covers from not at all (0 or less) to wholly (1 or more). */
    void plot(int x, int y, int rgb, double coverage) {
        if (coverage <= 0 || x < left || x >= left + width || y < top || y >= top + height) {
            return;
        }
        int below = pixels[index(x, y)];
        double alpha = Math.min(1, coverage);
        double total = alpha + (1 - alpha) * (below >>> 24) / 255;
        pixels[index(x, y)] = (int) Math.round(255 * total) << 24 | Colors.mix(below, rgb, (int) (256 * alpha / total));
    }

    int left() {
        return left;
    }

    int right() {
        return left + width;
    }

    int width() {
        return width;
    }

    boolean isPainted(int x, int y) {
        return pixels[index(x, y)] != 0;
    }

    int top() {
        return top;
    }

    int bottom() {
        return top + height;
    }

    private int index(int x, int y) {
        return x - left + (y - top) * width;
    }
}
