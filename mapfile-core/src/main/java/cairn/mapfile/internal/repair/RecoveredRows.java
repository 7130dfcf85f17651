package cairn.mapfile.internal.repair;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.migration.Migration;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.DamagedRecordException;
import cairn.mapfile.store.ResCache;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/**
 * What can be known of a damaged map's rows. The index and the journal each hold them all, in different parts of the store.
 * The index is believed wherever it can be read, and the journal fills in the ranges of keys where it cannot.
 */
final class RecoveredRows {
    private final Set<String> damage = new LinkedHashSet<>();
    private final Draft rows = new Draft(Index.unstored());
    private final Tables tables = new Tables(rows);
    private final Map<GridId, StoredGrid> grids = new LinkedHashMap<>();
    private final Optional<Head> head;
    private final Optional<Index> index;
    private final JournalReplay journal;

    /** Counts the reads of pages that are lost. */
    private int pageFailures;

    RecoveredRows(SalvageStore store, RecordStore records, Executor executor) {
        boolean isFormatOne = Migration.isNeeded(store);
        if (store.hasCurrentHead()) {
            head = Optional.of(isFormatOne ? Migration.formatOneHead(store) : records.readHead(0));
        } else {
            head = Optional.empty();
            damage.add(new DamagedRecordException(RecordStore.HEAD, "is lost").getMessage());
        }
        index = head.map(found -> found.index().skippingDamage(this::pageFailed));
        journal = new JournalReplay(
                records, isFormatOne ? 0 : head.map(Head::revision).orElse(Long.MAX_VALUE), damage::add);
        List<Row> indexed = index.map(Index::rows).orElse(List.of());
        // With no head and no journal the format is unknown, and the search for leaves of format 1 finds none of a
        // later one.
        if (isFormatOne || (head.isEmpty() && journal.revision() == 0)) {
            keep(Migration.convert(withOldLeaves(indexed, store), store, executor));
        } else {
            keep(indexed);
        }
        fillInFromJournal();
        // An earlier head from the file's free space could share a flag that has been made private since.
        if (store.hasIntactHead()) {
            indexed.stream()
                    .filter(row ->
                            row.key().table() == Schema.TOOL_DATA && row.key().major() == Schema.SHARED_MARKERS_SPACE)
                    .forEach(row -> rows.put(row.key(), row.value()));
        }
    }

    private void pageFailed(String why) {
        damage.add(why);
        pageFailures++;
    }

    private List<Row> withOldLeaves(List<Row> indexed, ResCache store) {
        Draft all = new Draft(Index.unstored());
        Stream.concat(FormatOneRows.inLeaves(store).stream().filter(row -> isLost(row.key())), indexed.stream())
                .forEach(row -> all.put(row.key(), row.value()));
        return all.rows();
    }

    /** Of two rows for one grid, of which one is from an old leaf, that which agrees with its location stays. */
    private void keep(List<Row> found) {
        found.stream()
                .filter(row -> Schema.isJournaled(row.key().table()))
                .forEach(row -> rows.put(row.key(), row.value()));
        found.stream()
                .filter(row -> row.key().table() == Schema.GRIDS)
                .map(row -> Schema.readEntry(row.key(), new ByteReader(row.value())))
                .forEach(grid -> grids.merge(
                        grid.id(),
                        grid,
                        (first, second) ->
                                tables.lastCoordinateOf(first.id()).equals(Optional.of(first.at())) ? first : second));
    }

    private boolean isLost(Key key) {
        int before = pageFailures;
        // While nothing has failed, every page has been read already.
        if (index.isPresent() && before > 0) {
            var unused = index.get().get(key);
        }
        return index.isEmpty() || pageFailures > before;
    }

    private void fillInFromJournal() {
        keep(journal.rows().stream().filter(row -> isLost(row.key())).toList());
        // With gaps in the journal, a forward can be that of a join which was undone.
        grids.values()
                .forEach(grid ->
                        rows.set(Schema.key(Schema.FORWARDS, grid.at().segment().value()), null));
        journal.grids()
                .forEach((id, version) -> tables.lastCoordinateOf(id)
                        .filter(at -> isLost(Schema.gridKey(at)))
                        .ifPresent(at -> grids.putIfAbsent(id, new StoredGrid(id, at, version))));
    }

    /** The journaled tables, which hold no grids, and the marks of shared flags. */
    Draft rows() {
        return rows;
    }

    Tables tables() {
        return tables;
    }

    Collection<StoredGrid> grids() {
        return grids.values();
    }

    /** Empty if the head is lost. */
    Optional<Head.Totals> totals() {
        return head.map(Head::totals);
    }

    String genus() {
        return head.map(Head::genus).orElse(journal.genus());
    }

    long revision() {
        return head.map(Head::revision)
                .orElseGet(() ->
                        grids.values().stream().mapToLong(StoredGrid::revision).reduce(journal.revision(), Math::max));
    }

    boolean wasWithdrawn(long record) {
        return journal.wasWithdrawn(record);
    }

    boolean journalIsWhole() {
        return journal.isWhole() && journal.revision() == revision();
    }

    List<String> damage() {
        return List.copyOf(damage);
    }
}
