package cairn.mapfile.internal.index;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sorted table, to read. */
public interface Rows {
    byte @Nullable [] get(Key key);

    /** The rows from one key to another, both included, in order. */
    List<Row> range(Key from, Key to);

    /** Every row, in order. */
    default List<Row> rows() {
        return range(Key.first(0), Key.last(Byte.MAX_VALUE));
    }
}
