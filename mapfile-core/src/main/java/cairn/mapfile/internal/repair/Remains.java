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
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/**
 * What can be known of a damaged map's rows. The index and the journal each hold them all, in different parts of the store.
 * The index is believed wherever it can be read, and the journal fills in the ranges of keys where it cannot.
 */
final class Remains {
    private final Set<String> damage = new LinkedHashSet<>();
    private final Draft rows = new Draft(Index.unstored());
    private final Tables tables = new Tables(rows);
    private final Map<GridId, StoredGrid> grids = new LinkedHashMap<>();
    private final Optional<Head> head;
    private final String genus;
    private final long revision;
    private final boolean journalIsWhole;

    /** Counts the reads of pages that are lost. */
    private int pageFailures;

    Remains(RecordStore records, Executor executor) {
        if (Migration.isNeeded(records.store())) {
            head = Optional.of(Migration.salvage(records.store(), executor, damage::add, this::keep));
            genus = head.get().genus();
            revision = head.get().revision();
            journalIsWhole = false;
            return;
        }
        Replay journal = new Replay(records, damage::add);
        // A head from free space can be an earlier one.
        head = records.findWhole(RecordStore.HEAD)
                .map(bytes -> records.readHead(0))
                .filter(found -> found.revision() >= journal.revision());
        genus = head.map(Head::genus).orElse(journal.genus());
        revision = head.map(Head::revision).orElse(journal.revision());
        journalIsWhole = journal.isWhole() && journal.revision() == revision;
        if (head.isEmpty()) {
            damage.add(new DamagedRecordException(RecordStore.HEAD, "is lost").getMessage());
        }
        Optional<Index> index = head.map(found -> found.index().skippingDamage(why -> {
            damage.add(why);
            pageFailures++;
        }));
        index.ifPresent(readable -> readable.rows().forEach(this::keep));
        if (index.isEmpty() || pageFailures > 0) {
            fillIn(
                    journal,
                    key -> index.map(readable -> isOnLostPage(readable, key)).orElse(true));
        }
    }

    private void keep(Row row) {
        if (row.key().table() == Schema.GRIDS) {
            StoredGrid grid = Schema.readEntry(row.key(), new ByteReader(row.value()));
            grids.put(grid.id(), grid);
        } else if (Schema.isJournaled(row.key().table())) {
            rows.put(row.key(), row.value());
        }
    }

    private boolean isOnLostPage(Index index, Key key) {
        int before = pageFailures;
        var unused = index.get(key);
        return pageFailures > before;
    }

    private void fillIn(Replay journal, Predicate<Key> isLost) {
        journal.rows().stream().filter(row -> isLost.test(row.key())).forEach(this::keep);
        // With gaps in the journal, a forward can be that of a join which was undone.
        grids.values()
                .forEach(grid ->
                        rows.set(Schema.key(Schema.FORWARDS, grid.at().segment().value()), null));
        journal.grids()
                .forEach((id, version) -> tables.lastCoordinateOf(id)
                        .filter(at -> isLost.test(Schema.gridKey(at)))
                        .ifPresent(at -> grids.putIfAbsent(id, new StoredGrid(id, at, version))));
    }

    /** The journaled tables. They hold no grids. */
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
        return genus;
    }

    long revision() {
        return revision;
    }

    boolean journalIsWhole() {
        return journalIsWhole;
    }

    List<String> damage() {
        return List.copyOf(damage);
    }
}
