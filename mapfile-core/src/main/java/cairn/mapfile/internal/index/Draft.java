package cairn.mapfile.internal.index;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Collections2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to an index that are not stored yet. Reads see them. Not thread-safe. */
public final class Draft implements Rows {
    private final Index base;
    private final NavigableMap<Key, byte[]> changes = new TreeMap<>();
    private final NavigableSet<Key> dropped = new TreeSet<>();

    public Draft(Index base) {
        this.base = base;
    }

    @Override
    public byte @Nullable [] get(Key key) {
        byte[] changed = changes.get(key);
        if (changed == null) {
            return !dropped.isEmpty() && dropped.contains(key.group()) ? null : base.get(key);
        }
        return changed.length == 0 ? null : changed;
    }

    @Override
    public List<Row> range(Key from, Key to) {
        return Row.apply(
                Row.outside(dropped, base.range(from, to)),
                new ArrayList<>(rowsOf(changes.subMap(from, true, to, true))));
    }

    @Override
    public void prefetch(Stream<Key> keys) {
        base.prefetch(keys);
    }

    public void put(Key key, byte[] value) {
        checkArgument(value.length > 0, "a value cannot be empty");
        changes.put(key, value);
    }

    public void putIfAbsent(Key key, byte[] value) {
        if (get(key) == null) {
            put(key, value);
        }
    }

    /** Puts the value, or deletes the row for null, unless the row is so already. */
    public void set(Key key, byte @Nullable [] value) {
        if (!Arrays.equals(get(key), value)) {
            changes.put(key, value == null ? Row.DELETED : value);
        }
    }

    public void delete(Key key) {
        changes.put(key, Row.DELETED);
    }

    /** Deletes every row with this table and major number, at a cost that hardly grows with their count. */
    public void deleteGroup(int table, long major) {
        Key group = new Key(table, major, Long.MIN_VALUE);
        changes.subMap(group, true, group.groupEnd(), true).clear();
        dropped.add(group);
    }

    /** The rows put so far, in order, and with an empty value those deleted one by one. */
    public Collection<Row> changes() {
        return rowsOf(changes);
    }

    private static Collection<Row> rowsOf(Map<Key, byte[]> some) {
        return Collections2.transform(some.entrySet(), entry -> new Row(entry.getKey(), entry.getValue()));
    }

    /** The same for one table. */
    public Collection<Row> changes(int table) {
        return rowsOf(changes.subMap(Key.first(table), true, Key.last(table), true));
    }

    public boolean isEmpty() {
        return changes.isEmpty() && dropped.isEmpty();
    }

    /** Ends the draft. See {@link Index#with}. */
    public Index finish(ToLongFunction<Page> newPages) {
        List<Row> rows = new ArrayList<>(changes.size());
        changes.forEach((key, value) -> rows.add(new Row(key, value)));
        changes.clear();
        return base.with(dropped, rows, newPages);
    }
}
