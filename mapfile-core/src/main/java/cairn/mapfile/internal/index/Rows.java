package cairn.mapfile.internal.index;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sorted table, to read. */
public interface Rows {
    byte @Nullable [] get(Key key);

    /** The rows from one key to another, both included, in order. */
    List<Row> range(Key from, Key to);

    /** Says that these rows are about to be read. The stream is run only if the rows are across a network. */
    void prefetch(Stream<Key> keys);

    /** Every row, in order. */
    default List<Row> rows() {
        return range(Key.first(0), Key.last(Byte.MAX_VALUE));
    }
}
