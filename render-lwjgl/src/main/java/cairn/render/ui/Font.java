package cairn.render.ui;

/** The text styles. All are DejaVu, which covers Latin, Greek and Cyrillic. */
public enum Font {
    BODY("DejaVuSans", 13),
    BOLD("DejaVuSans-Bold", 13),
    SMALL("DejaVuSans", 11),
    MONO("DejaVuSansMono", 13),
    HEADING("DejaVuSans-Bold", 16),
    TITLE("DejaVuSans-Bold", 34);

    private final String face;
    private final float size;

    Font(String face, float size) {
        this.face = face;
        this.size = size;
    }

    String face() {
        return face;
    }

    public float size() {
        return size;
    }

    public float lineHeight() {
        return Math.round(size * 1.4f);
    }
}
