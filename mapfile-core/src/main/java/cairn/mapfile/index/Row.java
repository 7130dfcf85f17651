package cairn.mapfile.index;

import java.util.ArrayList;
import java.util.List;

/** A key and its value. Among changes, an empty value stands for a deletion. */
@SuppressWarnings("ArrayRecordComponent") // never changed or compared
public record Row(Key key, byte[] value) {
    static final byte[] DELETED = {};

    boolean isDeletion() {
        return value.length == 0;
    }

    /** Two sorted lists as one, with the newer row where both have a key. */
    static List<Row> merge(List<Row> older, List<Row> newer) {
        List<Row> merged = new ArrayList<>(older.size() + newer.size());
        int next = 0;
        for (Row row : newer) {
            int order = -1;
            while (next < older.size() && (order = older.get(next).key.compareTo(row.key)) < 0) {
                merged.add(older.get(next++));
            }
            next += order == 0 ? 1 : 0;
            merged.add(row);
        }
        merged.addAll(older.subList(next, older.size()));
        return merged;
    }

    /** What is left of sorted rows after sorted changes. */
    static List<Row> apply(List<Row> rows, List<Row> changes) {
        List<Row> merged = merge(rows, changes);
        merged.removeIf(Row::isDeletion);
        return merged;
    }
}
