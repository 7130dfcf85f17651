package cairn.app.console;

import cairn.tools.cli.Failure;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What was typed after a command's name, taken from the left, and where the answer goes. */
final class CommandCall {
    static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\ufeff'));

    private static final Pattern QUOTED = Pattern.compile("[\"\u201c]([^\"\u201d]*)[\"\u201d]");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d{1,18}(\\.\\d{0,18})?|\\.\\d{1,18})");

    private enum Switch {
        ON,
        OFF
    }

    private final String usage;
    private final Consumer<String> answers;
    private String rest;

    CommandCall(String usage, String text, Consumer<String> answers) {
        this.usage = usage;
        this.rest = SPACE.trimFrom(text);
        this.answers = answers;
    }

    void answer(String line) {
        answers.accept(line);
    }

    boolean hasMore() {
        return !rest.isEmpty();
    }

    /** The next word, or the next text in double quotes. Neither may be blank. */
    String word() {
        Matcher quoted = QUOTED.matcher(rest);
        boolean isQuoted = quoted.lookingAt();
        int end = isQuoted ? quoted.end() : SPACE.indexIn(rest + " ");
        String word = isQuoted ? quoted.group(1) : rest.substring(0, end);
        if (SPACE.matchesAllOf(word)) {
            throw misuse();
        }
        rest = SPACE.trimLeadingFrom(rest.substring(end));
        return word;
    }

    /** Takes the rest of the line if it is just this word, unquoted, in any letter case. */
    boolean takes(String keyword) {
        boolean matches = rest.equalsIgnoreCase(keyword);
        rest = matches ? "" : rest;
        return matches;
    }

    /** The rest of the line, spaces and all, less any quotes around it. */
    String rest() {
        if (!hasMore() || QUOTED.matcher(rest).matches()) {
            return word();
        }
        String all = rest;
        rest = "";
        return all;
    }

    double number(String name, long least, long most) {
        String word = word();
        String plain = word.replace('\u2212', '-');
        double number = DECIMAL.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
        if (!(number >= least && number <= most)) {
            throw new Failure(
                    name + " must be a number from " + least + " to " + most + ", not " + word + "; usage: " + usage);
        }
        return number;
    }

    int wholeNumber(String name, int least, int most) {
        double number = number(name, least, most);
        if (number != Math.rint(number)) {
            throw new Failure(name + " must be a whole number, not " + number + "; usage: " + usage);
        }
        return (int) number;
    }

    /** The next word, as the constant of that name in any letter case. */
    <E extends Enum<E>> E nextOf(Class<E> type) {
        return Enums.getIfPresent(type, Ascii.toUpperCase(word())).toJavaUtil().orElseThrow(this::misuse);
    }

    /** As {@link #nextOf}, for the last word. */
    <E extends Enum<E>> E oneOf(Class<E> type) {
        E value = nextOf(type);
        end();
        return value;
    }

    boolean onOrOff() {
        return oneOf(Switch.class) == Switch.ON;
    }

    /** Refuses anything left over. Call it before acting. */
    void end() {
        if (hasMore()) {
            throw misuse();
        }
    }

    /** Refuses anything left over, and only then acts. */
    <T> T end(Supplier<T> action) {
        end();
        return action.get();
    }

    Failure misuse() {
        return new Failure("usage: " + usage);
    }
}
