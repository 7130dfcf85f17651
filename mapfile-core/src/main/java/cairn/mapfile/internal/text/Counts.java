package cairn.mapfile.internal.text;

import java.util.Locale;

/** A number of things, in words. */
public final class Counts {
    private Counts() {}

    /** "1 grid", "2500 grids": for a terminal, where a script may read the number. */
    public static String plain(long number, String noun) {
        return number + " " + plural(number, noun);
    }

    /** "1 grid", "2,500 grids". */
    public static String grouped(long number, String noun) {
        // Lists call this for every row of every frame, and formatting is slow.
        return number < 1000 ? plain(number, noun) : String.format(Locale.ROOT, "%,d %s", number, plural(number, noun));
    }

    private static String plural(long number, String noun) {
        return number == 1 ? noun : noun + "s";
    }
}
