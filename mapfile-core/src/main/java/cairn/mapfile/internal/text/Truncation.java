package cairn.mapfile.internal.text;

/** Keeps text within a limit. */
public final class Truncation {
    private Truncation() {}

    /** At most {@code length} chars of the text, with no surrogate pair cut in two. */
    public static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, length > 0 && Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
    }
}
