package cairn.mapfile.internal.migration;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.Commit;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.journal.ChangeSet;
import cairn.mapfile.internal.journal.ChangeSet.GridChange;
import cairn.mapfile.internal.journal.ChangeSet.Joined;
import cairn.mapfile.internal.journal.ChangeSet.RowChange;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.journal.Summary;
import cairn.mapfile.internal.migration.FormatOne.GridRow;
import cairn.mapfile.internal.migration.FormatOne.MarkerRow;
import cairn.mapfile.internal.migration.FormatOne.UndoRecord;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Holding;
import cairn.mapfile.internal.schema.Location;
import cairn.mapfile.internal.schema.MarkerHolding;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.DamagedRecordException;
import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the change sets of a format 1 map's standing entries. Format 1 kept only what was before each, so this goes back
 * through the history, keeping track of the grids and markers as each undo would leave them.
 */
final class UndoConversion {
    private final FormatOne old;
    private final Conversion conversion;
    private final Draft draft;
    private final Tables tables;
    private final Map<GridId, Optional<GridVersion>> grids = new HashMap<>();
    private final Set<Long> creations = new HashSet<>();
    private final Draft markers;
    private final Supplier<ListMultimap<SegmentId, GridId>> movedBy = Suppliers.memoize(this::gridsByFormerSegment);

    UndoConversion(FormatOne old, Conversion conversion, Draft draft) {
        this.old = old;
        this.conversion = conversion;
        this.draft = draft;
        tables = new Tables(draft);
        markers = new Draft(Index.unstored());
        draft.range(Key.first(Schema.MARKERS), Key.last(Schema.MARKERS))
                .forEach(row -> markers.put(row.key(), row.value()));
    }

    /** Returns the undo floor: the last compaction, or the newest entry whose records are damaged. */
    long convert(List<Commit> history, Batch batch) {
        long compactedAt = old.head().past().undoFloor();
        findCreations(history, compactedAt);
        for (Commit commit : Lists.reverse(history)) {
            if (commit.revision() > compactedAt && commit.kind().isUndoable() && !commit.undone()) {
                try {
                    ChangeSet changes = commit.kind() == Commit.Kind.MARKER ? markerEdit(commit) : importOrJoin(commit);
                    Journal.put(batch, commit, Summary.TOO_MANY, changes);
                } catch (DamagedRecordException e) {
                    return commit.revision();
                }
            }
        }
        return compactedAt;
    }

    /** An "add" of a marker that the map had only restyled it. Ids count up, so a new marker's is above all earlier ones. */
    private void findCreations(List<Commit> history, long compactedAt) {
        long highest = Stream.of(Schema.MARKERS, Schema.RETIRED_MARKERS)
                .flatMap(table -> tables.all(table, (key, in) -> StoredMarker.read(in)).stream())
                .filter(stored -> stored.revision() <= compactedAt)
                .mapToLong(stored -> stored.marker().id().value())
                .max()
                .orElse(0);
        for (Commit commit : history) {
            for (MarkerId id : commit.revision() > compactedAt ? markersOf(commit) : List.<MarkerId>of()) {
                if (id.value() > highest) {
                    highest = id.value();
                    creations.add(commit.revision());
                }
            }
        }
    }

    private List<MarkerId> markersOf(Commit commit) {
        try {
            return switch (commit.kind()) {
                case MARKER -> List.of(old.markerOf(commit.revision()));
                case IMPORT -> old.undoRecord(commit.revision()).addedMarkers();
                default -> List.of();
            };
        } catch (DamagedRecordException e) {
            return List.of(); // An undone import has no record. Any other is met again in converting it.
        }
    }

    /** An edit that changed only the style kept no earlier version, so undoing it leaves the marker as it is. */
    private ChangeSet markerEdit(Commit commit) {
        MarkerId id = old.markerOf(commit.revision());
        List<RowChange> rows = new ArrayList<>();
        conversion.retiredBy(commit.revision()).ifPresent(retired -> {
            rows.add(markerChange(id, retired.getValue()));
            rows.add(added(retired.getKey()));
        });
        if (rows.isEmpty() && commit.description().startsWith("add ") && creations.contains(commit.revision())) {
            rows.add(markerChange(id, null));
        }
        return new ChangeSet(List.of(), rows, List.of(), List.of(), "", "", 0);
    }

    private ChangeSet importOrJoin(Commit commit) {
        long revision = commit.revision();
        UndoRecord undo = old.undoRecord(revision);
        List<GridChange> changes = new ArrayList<>();
        List<RowChange> rows = new ArrayList<>();
        undo.added().forEach(id -> owned(id, revision).ifPresent(after -> changes.add(gridChange(id, null, after))));
        for (GridRow before : undo.replaced()) {
            owned(before.id(), revision)
                    .ifPresent(after -> changes.add(gridChange(before.id(), conversion.version(before), after)));
        }
        long source = Holding.sourceId(commit.description());
        for (GridChange change : changes) {
            // A version that a later import replaced is not credited yet.
            conversion.hold(change.id(), requireNonNull(change.after()));
            tables.sources()
                    .holding(change.id(), source)
                    .filter(held -> held.arrived() == commit.time() && !heldBefore(change, source))
                    .ifPresent(held -> rows.add(added(held.key())));
        }
        for (GridRow displaced : undo.displaced()) {
            if (current(displaced.id()).isEmpty()) {
                changes.add(gridChange(displaced.id(), conversion.version(displaced), null));
            }
        }
        for (Map.Entry<GridId, Location> moved : undo.relocated()) {
            rows.add(new RowChange(
                    Schema.key(Schema.LOCATIONS, moved.getKey().value()), Schema.encode(moved.getValue()), null));
        }
        for (MarkerId id : undo.addedMarkers()) {
            rows.add(markerChange(id, null));
            rows.add(added(new MarkerHolding(id, source, 0).key()));
        }
        for (MarkerRow dropped : undo.droppedMarkers()) {
            rows.add(markerChange(dropped.marker().id(), conversion.marker(dropped)));
        }
        rows.addAll(tables.under(Schema.LINKS, revision, (key, in) -> added(key)));
        List<Joined> joins = undo.joins().stream()
                .map(join ->
                        new Joined(join.loser(), join.shift(), movedBy.get().get(join.loser())))
                .toList();
        return new ChangeSet(changes, rows, joins, List.of(), "", undo.claimedGenus(), 0);
    }

    /** Whether the version that was replaced came from the same source, which then still holds the grid after an undo. */
    private boolean heldBefore(GridChange change, long source) {
        GridVersion before = change.before();
        return before != null
                && tables.historyEntry(before.revision())
                        .filter(entry -> Holding.sourceId(entry.commit().description()) == source)
                        .isPresent();
    }

    private Optional<GridVersion> current(GridId id) {
        return grids.computeIfAbsent(id, key -> tables.entryOf(id).map(StoredGrid::version));
    }

    private Optional<GridVersion> owned(GridId id, long revision) {
        return current(id).filter(version -> version.revision() == revision);
    }

    private GridChange gridChange(GridId id, @Nullable GridVersion before, @Nullable GridVersion after) {
        grids.put(id, Optional.ofNullable(before));
        return new GridChange(id, before, after);
    }

    private RowChange markerChange(MarkerId id, @Nullable StoredMarker before) {
        Key key = Schema.key(Schema.MARKERS, id.value());
        RowChange change = new RowChange(key, before == null ? null : before.toBytes(), markers.get(key));
        markers.set(key, change.before());
        return change;
    }

    private RowChange added(Key key) {
        return new RowChange(key, null, draft.get(key));
    }

    /** Format 1's lists of moved grids lack those that were displaced at the time, and have returned since. */
    private ListMultimap<SegmentId, GridId> gridsByFormerSegment() {
        ListMultimap<SegmentId, GridId> moved = ArrayListMultimap.create();
        for (Row row : draft.range(Key.first(Schema.LOCATIONS), Key.last(Schema.LOCATIONS))) {
            if (Schema.isLocation(row.key())) {
                SegmentId segment =
                        Schema.readLocation(new ByteReader(row.value())).at().segment();
                for (Optional<Shift> shift = tables.shiftOf(segment);
                        shift.isPresent();
                        shift = tables.shiftOf(segment)) {
                    moved.put(segment, new GridId(row.key().major()));
                    segment = shift.get().into();
                }
            }
        }
        return moved;
    }
}
