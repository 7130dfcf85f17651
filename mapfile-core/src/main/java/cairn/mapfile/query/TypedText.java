package cairn.mapfile.query;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Locale;

/** Reduces text to what a person means by typing it. */
public final class TypedText {
    private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\ufeff'));
    private static final CharMatcher ACCENTS = CharMatcher.inRange('\u0300', '\u036f');

    private TypedText() {}

    /** For naming a thing: letter case, spare spaces and the Unicode form make no difference. */
    public static String exact(String text) {
        // Going through upper case makes "ß" equal "ss", and both of Greek's small sigmas equal.
        String folded = text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace('ς', 'σ');
        return BLANK.trimAndCollapseFrom(Normalizer.normalize(folded, Normalizer.Form.NFKD), ' ');
    }

    /** At most so many characters, of which the last is an ellipsis if any were cut. */
    public static String shortened(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
    }

    /** For searching: letter case, accents, spaces and the Unicode form make no difference. */
    public static String loose(String text) {
        return ACCENTS.or(BLANK).removeFrom(exact(text));
    }
}
