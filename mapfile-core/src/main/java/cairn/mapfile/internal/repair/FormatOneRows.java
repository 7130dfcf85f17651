package cairn.mapfile.internal.repair;

import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.store.DamagedRecordException;
import cairn.mapfile.store.ResCache;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.List;

/** Format 1 has no second copy of its rows, but leaves of its index can outlast the head or the pages that led to them. */
final class FormatOneRows {
    private FormatOneRows() {}

    /** The rows of every whole leaf, but for ranges of keys that a newer leaf covers. Some may be out of date. */
    static List<Row> inLeaves(ResCache store) {
        List<Row> rows = new ArrayList<>();
        RangeSet<Key> covered = TreeRangeSet.create();
        for (String name : Lists.reverse(store.list(RecordStore.PAGE_PREFIX))) {
            List<Row> leaf = leaf(store, name);
            if (!leaf.isEmpty()) {
                leaf.stream().filter(row -> !covered.contains(row.key())).forEach(rows::add);
                covered.add(Range.closed(
                        leaf.get(0).key(), leaf.get(leaf.size() - 1).key()));
            }
        }
        return rows;
    }

    private static List<Row> leaf(ResCache store, String name) {
        try {
            return store.read(name)
                    .map(stored -> new Page(Seal.openUnnamed(name, stored)).leafRows())
                    .orElse(List.of());
        } catch (DamagedRecordException notOfFormatOne) {
            return List.of();
        }
    }
}
