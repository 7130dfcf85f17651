package cairn.tools.picture;

/** A font, for markers' names. Any thread may call. */
public interface LabelFont {
    /** The height of a line, in pixels. */
    int height();

    int width(String text);

    /** How much of each pixel the letters cover, from 0 to 255: {@link #height} rows of {@link #width} bytes. */
    byte[] coverage(String text);
}
