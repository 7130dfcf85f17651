package cairn.render.window;

import java.nio.IntBuffer;
import java.util.Arrays;

/** A copy of one frame. Immutable, so any thread may read it. */
public final class Screenshot {
    private final int width;
    private final int height;
    private final int[] rgb;

    /** Takes pixels as OpenGL reads them, from the bottom row up. */
    Screenshot(int width, int height, IntBuffer bottomUp) {
        this.width = width;
        this.height = height;
        this.rgb = new int[width * height];
        for (int y = 0; y < height; y++) {
            bottomUp.get((height - 1 - y) * width, rgb, y * width, width);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixel that far from the top left corner, as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        return rgb[x + width * y] & 0xffffff;
    }

    /** A copy of the pixels, row by row from the top, as opaque {@code 0xAARRGGBB}. */
    public int[] pixels() {
        return Arrays.stream(rgb).map(pixel -> pixel | 0xff000000).toArray();
    }
}
