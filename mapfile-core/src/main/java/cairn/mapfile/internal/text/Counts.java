package cairn.mapfile.internal.text;

import java.util.Collection;
import java.util.List;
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

    /** Names a few, and counts the rest: "ann", "ann, bob and cat", "ann, bob and 9 others". */
    public static String named(Collection<String> all) {
        List<String> names = List.copyOf(all);
        int count = names.size();
        if (count > 3) {
            return names.get(0) + ", " + names.get(1) + " and " + (count - 2) + " others";
        }
        return count < 2
                ? String.join("", names)
                : String.join(", ", names.subList(0, count - 1)) + " and " + names.get(count - 1);
    }

    private static String plural(long number, String noun) {
        return number == 1 ? noun : noun + "s";
    }
}
