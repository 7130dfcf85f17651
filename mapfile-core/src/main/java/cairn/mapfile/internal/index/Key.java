package cairn.mapfile.internal.index;

/** Ordered by table, then by the two signed numbers. */
public record Key(int table, long major, long minor) implements Comparable<Key> {
    public static Key first(int table) {
        return new Key(table, Long.MIN_VALUE, Long.MIN_VALUE);
    }

    public static Key last(int table) {
        return new Key(table, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    @Override
    public int compareTo(Key other) {
        return compareTo(other.table, other.major, other.minor);
    }

    int compareTo(int otherTable, long otherMajor, long otherMinor) {
        if (table != otherTable) {
            return table - otherTable;
        }
        return major != otherMajor ? Long.compare(major, otherMajor) : Long.compare(minor, otherMinor);
    }

    /** The first key of those with this table and major number. */
    Key group() {
        return new Key(table, major, Long.MIN_VALUE);
    }

    /** The last of them. */
    Key groupEnd() {
        return new Key(table, major, Long.MAX_VALUE);
    }
}
