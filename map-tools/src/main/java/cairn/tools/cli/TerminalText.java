package cairn.tools.cli;

/** Keeps names from files and servers as text: an escape sequence in one must not steer the terminal. */
public final class TerminalText {
    private TerminalText() {}

    /** The text on one line, with each control character shown as U+FFFD. */
    public static String line(String text) {
        return text.replaceAll("\\p{Cc}", "\uFFFD");
    }

    /** Like {@link #line}, but line breaks stay. */
    public static String lines(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n]]", "\uFFFD");
    }
}
