package cairn.mapfile.internal.index;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A key and its value. Among changes, an empty value stands for a deletion. */
@SuppressWarnings("ArrayRecordComponent") // never changed or compared
public record Row(Key key, byte[] value) {
    static final byte[] DELETED = {};

    public boolean isDeletion() {
        return value.length == 0;
    }

    /** Two sorted lists as one, with the newer row where both have a key. */
    static List<Row> merge(List<Row> older, List<Row> newer) {
        return older.isEmpty() ? newer : merge(older, newer, true);
    }

    private static List<Row> merge(List<Row> older, List<Row> newer, boolean withDeletions) {
        if (newer.isEmpty()) {
            return older;
        }
        List<Row> merged = new ArrayList<>(older.size() + newer.size());
        int next = 0;
        for (Row row : newer) {
            int order = -1;
            while (next < older.size() && (order = older.get(next).key.compareTo(row.key)) < 0) {
                merged.add(older.get(next++));
            }
            next += order == 0 ? 1 : 0;
            if (withDeletions || !row.isDeletion()) {
                merged.add(row);
            }
        }
        merged.addAll(older.subList(next, older.size()));
        return merged;
    }

    /** What is left of sorted rows after sorted changes. */
    static List<Row> apply(List<Row> rows, List<Row> changes) {
        return merge(rows, changes, false);
    }

    /** The rows that are in none of these {@linkplain Key#group groups}. */
    static List<Row> outside(Set<Key> groups, List<Row> rows) {
        if (groups.isEmpty()) {
            return rows;
        }
        List<Row> outside = new ArrayList<>();
        for (Row row : rows) {
            if (!groups.contains(row.key.group())) {
                outside.add(row);
            }
        }
        return outside;
    }
}
