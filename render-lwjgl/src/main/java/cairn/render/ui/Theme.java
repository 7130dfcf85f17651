package cairn.render.ui;

/** The colours and sizes that every panel shares: slate grey, with amber as the accent. */
public final class Theme {
    public static final int PANEL = 0xFF1A1F25;
    public static final int GLASS = 0xE4151A20;
    public static final int WELL = 0xFF0E1216;
    public static final int EDGE = 0x26FFFFFF;
    public static final int CONTROL = 0xFF2B333C;
    public static final int HOVER = 0x18FFFFFF;
    public static final int CHOSEN = 0x2EE9B45A;
    public static final int TEXT = 0xFFECE7DC;
    public static final int MUTED = 0xFF9CA5AD;
    public static final int FAINT = 0xFF76818C;
    public static final int ACCENT = 0xFFE9B45A;
    public static final int GOOD = 0xFF86CB78;
    public static final int BAD = 0xFFF28B7D;
    public static final int ALARM = 0xFFA3261C;
    public static final int INFO = 0xFF84BCE8;

    public static final float MARGIN = 12;
    public static final float GAP = 8;
    public static final float ROW = 28;
    public static final float BAR = 36;
    public static final float PANEL_RADIUS = 8;
    public static final float CONTROL_RADIUS = 5;

    private Theme() {}

    public static int opaque(int rgb) {
        return 0xFF000000 | rgb;
    }

    /** The colour with its opacity scaled by a share from 0 to 1. */
    public static int faded(int color, float share) {
        return Math.round((color >>> 24) * share) << 24 | (color & 0xFFFFFF);
    }
}
