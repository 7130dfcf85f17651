package cairn.render.ui;

/**
 * Flat drawing. Lengths are UI points, each {@link #scale()} pixels across, and colours are {@code 0xAARRGGBB}.
 *
 * <p>Whoever owns the frame calls {@link #begin} and {@link #end}; everyone else only draws.
 */
public interface Canvas {
    void begin(int pixelsWide, int pixelsHigh, float scale);

    void end();

    float width();

    float height();

    float scale();

    void fill(Box box, float radius, int color);

    /** Shades from one colour at the top to another at the bottom. */
    void gradient(Box box, int top, int bottom);

    /** Draws the border just inside the box. */
    void outline(Box box, float radius, float thickness, int color);

    /** The soft shadow that a panel in this box would cast. */
    void shadow(Box box);

    void line(float x1, float y1, float x2, float y2, float thickness, int color);

    /** Joins points, given as x, y, x, y…, in one stroke. A point whose x is NaN leaves a gap. */
    void path(float thickness, int color, float... points);

    void disc(float x, float y, float radius, int color);

    void ring(float x, float y, float radiusX, float radiusY, float thickness, int color);

    /** Fills a convex polygon, given as x, y, x, y… */
    void polygon(int color, float... corners);

    /** Stretches the {@code part} of a picture, in its own pixels, over a box. */
    void picture(Picture picture, Box part, Box box);

    /** Draws one line of text that starts at {@code x} and is centred on {@code y}. */
    void text(float x, float y, String text, Font font, int color);

    float width(String text, Font font);

    /** Confines drawing to a box, until the next call or the end of the frame. */
    void clip(Box box);
}
