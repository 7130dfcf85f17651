package cairn.mapfile.palette;

import java.util.HexFormat;

/**
 * The colour of a marker, a tileset or an overlay.
 *
 * @param argb {@code 0xAARRGGBB}, the layout of every pixel in this library
 */
public record Color(int argb) {
    public static final Color WHITE = ofRgb(0xffffff);

    /** An opaque colour, from {@code 0xRRGGBB}. */
    public static Color ofRgb(int rgb) {
        return new Color(0xff000000 | rgb);
    }

    /** From {@code 0xRRGGBBAA}, the order of CSS and of the game's files. */
    public static Color ofRgba(int rgba) {
        return new Color(Integer.rotateRight(rgba, 8));
    }

    /** As {@code 0xRRGGBB}, without the alpha. */
    public int rgb() {
        return argb & 0xffffff;
    }

    /** As {@code 0xRRGGBBAA}. */
    public int rgba() {
        return Integer.rotateLeft(argb, 8);
    }

    /** As CSS writes it: {@code #rrggbb}, or {@code #rrggbbaa} if it is not opaque. */
    @Override
    public String toString() {
        return "#" + HexFormat.of().toHexDigits(rgba()).substring(0, argb >>> 24 == 0xff ? 6 : 8);
    }
}
