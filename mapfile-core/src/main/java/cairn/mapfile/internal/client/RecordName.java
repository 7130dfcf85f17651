package cairn.mapfile.internal.client;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of one record of a client's database.
 *
 * @param database the world's genus, then a slash and a label if a character has a map of its own; may be empty
 * @param id of the grid or segment, and 0 for an index
 */
record RecordName(String database, Kind kind, long id) {
    private static final String ROOT = "map/";
    private static final Pattern WITH_ID = Pattern.compile("([a-z]+-)([0-9a-f]{1,16})");

    /** Zoom cells are left out: they can be stale, and Cairn builds its own. */
    enum Kind {
        INDEX("index"),
        ENDER_INDEX("index-ender"),
        SEGMENT("seg-"),
        GRID("grid-"),
        GRID_INFO("gi-");

        private final String word;

        Kind(String word) {
            this.word = word;
        }
    }

    /** Empty for whatever else a client stores. */
    static Optional<RecordName> parse(String name) {
        if (!name.startsWith(ROOT)) {
            return Optional.empty();
        }
        int slash = name.lastIndexOf('/'); // A label is free text, and may hold slashes.
        String database = slash < ROOT.length() ? "" : name.substring(ROOT.length(), slash);
        String last = name.substring(slash + 1);
        Matcher withId = WITH_ID.matcher(last);
        boolean hasId = withId.matches();
        String word = hasId ? withId.group(1) : last;
        for (Kind kind : Kind.values()) {
            if (kind.word.equals(word) && hasId == word.endsWith("-")) {
                return Optional.of(
                        new RecordName(database, kind, hasId ? Long.parseUnsignedLong(withId.group(2), 16) : 0));
            }
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        String last = kind.word.endsWith("-") ? kind.word + Long.toHexString(id) : kind.word;
        return ROOT + (database.isEmpty() ? "" : database + "/") + last;
    }
}
