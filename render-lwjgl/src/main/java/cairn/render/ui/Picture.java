package cairn.render.ui;

import java.nio.ByteBuffer;

/** Immutable pixels, made on any thread. A canvas uploads a picture the first time that it draws it. */
public final class Picture {
    private final int width;
    private final int height;
    private final boolean smooth;
    private final byte[] premultipliedRgba;

    private Picture(int width, int height, int[] argb, boolean smooth) {
        this.width = width;
        this.height = height;
        this.smooth = smooth;
        ByteBuffer bytes = ByteBuffer.allocate(width * height * 4);
        for (int pixel : argb) {
            int alpha = pixel >>> 24;
            for (int shift = 16; shift >= 0; shift -= 8) {
                bytes.put((byte) ((pixel >> shift & 0xFF) * alpha / 0xFF));
            }
            bytes.put((byte) alpha);
        }
        this.premultipliedRgba = bytes.array();
    }

    /** A picture whose pixels stay square when it is enlarged. */
    public static Picture crisp(int width, int height, int[] argb) {
        return new Picture(width, height, argb, false);
    }

    public static Picture smooth(int width, int height, int[] argb) {
        return new Picture(width, height, argb, true);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    boolean isSmooth() {
        return smooth;
    }

    byte[] premultipliedRgba() {
        return premultipliedRgba;
    }
}
