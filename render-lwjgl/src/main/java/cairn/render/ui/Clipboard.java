package cairn.render.ui;

/** The desktop's clipboard. */
public interface Clipboard {
    /** The text on the clipboard, or an empty string. */
    String clipboard();

    void setClipboard(String text);
}
