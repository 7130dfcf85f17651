package cairn.mapfile.palette;

/** Arithmetic on colours packed as {@code 0xRRGGBB}. Any alpha byte is ignored. */
public final class Colors {
    private Colors() {}

    public static int red(int rgb) {
        return (rgb >> 16) & 0xff;
    }

    public static int green(int rgb) {
        return (rgb >> 8) & 0xff;
    }

    public static int blue(int rgb) {
        return rgb & 0xff;
    }

    /** Packs three channels, each clamped to 0..255. */
    public static int rgb(int red, int green, int blue) {
        return clamp(red) << 16 | clamp(green) << 8 | clamp(blue);
    }

    /** The colour that lies {@code amount} 256ths of the way from one colour to another. */
    public static int mix(int from, int to, int amount) {
        int redAndBlue = (from & 0xff00ff) * (256 - amount) + (to & 0xff00ff) * amount;
        int green = (from & 0xff00) * (256 - amount) + (to & 0xff00) * amount;
        return ((redAndBlue & 0xff00ff00) | (green & 0xff0000)) >>> 8;
    }

    private static int clamp(int channel) {
        return Math.max(0, Math.min(255, channel));
    }
}
