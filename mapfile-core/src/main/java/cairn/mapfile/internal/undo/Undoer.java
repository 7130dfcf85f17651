package cairn.mapfile.internal.undo;

import cairn.mapfile.Commit;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.UndoReport;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.commit.GridChanges;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.journal.ChangeSet;
import cairn.mapfile.internal.journal.ChangeSet.GridChange;
import cairn.mapfile.internal.journal.ChangeSet.Joined;
import cairn.mapfile.internal.journal.ChangeSet.RowChange;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.marker.DuplicateMarkers;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.SecretPlace;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plans the commit that reverses the top entry of the undo or the redo stack. A redo is the reversal of an undo.
 *
 * <p>Every later entry has been reversed already, so only play can have changed the map since. The entry still owns a grid
 * or a row if that is just as it left it. What play has changed stays.
 */
public final class Undoer {
    /** How far apart two grids of one recording step can be, and so how far one can have been placed from another. */
    private static final int REACH = 2;

    /** Which of the two stacks. */
    public enum Direction {
        UNDO,
        REDO;

        private long top(Head head) {
            return this == UNDO ? head.past().undoTop() : head.past().redoTop();
        }

        /** The ordinary entry that would be taken back, or made again. */
        public Optional<Commit> next(MapState map) {
            Tables tables = map.tables();
            return tables.historyEntry(top(map.head()))
                    .filter(top -> top.revision() > map.head().past().undoFloor())
                    .flatMap(top -> tables.historyEntry(top.subject()))
                    .map(HistoryEntry::commit);
        }
    }

    private final Transaction transaction;
    private final Tables tables;
    private final GridChanges grids;
    private final Head.Past past;
    private final String verb;
    private final HistoryEntry top;
    private final Commit subject;
    private final Set<Long> restoredLikenesses = new HashSet<>();
    private final Set<GridId> kept = new HashSet<>();

    public Undoer(Transaction transaction, Direction direction) {
        this.transaction = transaction;
        tables = transaction.tables();
        grids = transaction.grids();
        past = transaction.base().head().past();
        verb = direction == Direction.UNDO ? "undo" : "redo";
        top = tables.historyEntry(direction.top(transaction.base().head()))
                .orElseThrow(() -> new MapException("there is nothing to " + verb));
        subject = tables.historyEntry(top.subject()).orElseThrow().commit();
    }

    public UndoReport plan() {
        if (top.revision() <= past.undoFloor()) {
            throw refusal("the map has been compacted since");
        }
        List<SecretPlace> secretsBefore = tables.notes().secrets();
        Journal.forEachCommit(
                transaction.base().storage().records(), top, entry -> reverse(entry.commit(), entry.changes()));
        DuplicateMarkers.drop(transaction, restoredLikenesses);
        DuplicateMarkers.dropIfMoved(transaction);
        transaction.history().reverse(top);
        List<SecretPlace> lifted = secretsBefore.stream()
                .filter(secret -> tables.notes().secrets(secret.marker()).stream()
                        .noneMatch(now -> now.place().equals(secret.place()) && now.radius() >= secret.radius()))
                .toList();
        return new UndoReport(subject, transaction.effect(), kept.size(), lifted);
    }

    private void reverse(Commit commit, ChangeSet changes) {
        boolean recordedSince = past.lastRecorded() >= commit.revision();
        if (recordedSince) {
            requireNothingBuiltOn(changes.joins(), commit.revision());
        }
        List<GridChange> returning = new ArrayList<>();
        for (GridChange change : changes.grids()) {
            if (change.after() == null) {
                returning.add(change);
            } else if (commit.kind() != Commit.Kind.JOIN) {
                // The ground of the step that made a join was seen live, and stays.
                revert(change, change.after());
            }
        }
        grids.part(changes.joins());
        for (RowChange row : changes.rows()) {
            revert(row, recordedSince && commit.kind() != Commit.Kind.UNDO);
        }
        returning.forEach(this::restore);
        Lists.reverse(changes.partings()).forEach(this::joinAgain);
        if (recordedSince) {
            // Ground seen live stays, and may border a segment that it is no longer in. Secrets must know of that.
            changes.joins()
                    .forEach(join -> transaction.link(new SegmentLink(
                            new SegmentGrid(join.loser(), 0, 0), join.shift().apply(0, 0))));
        }
        if (!changes.genusBefore().isEmpty()) {
            transaction.claimGenus(changes.genusBefore());
        } else if (!changes.genusAfter().isEmpty() && !recordedSince) {
            transaction.releaseGenus();
        }
    }

    private void revert(GridChange change, GridVersion after) {
        StoredGrid grid = tables.entryOf(change.id()).orElse(null);
        GridVersion before = change.before();
        if (grid == null) {
            return;
        }
        if (!grid.version().equals(after)) {
            kept.add(change.id());
        } else if (before == null) {
            grids.remove(grid);
        } else {
            grids.replace(grid, before);
        }
    }

    private void restore(GridChange change) {
        GridVersion before = change.before();
        if (before == null) {
            return;
        }
        SegmentGrid at = tables.lastCoordinateOf(change.id()).orElseThrow();
        if (tables.entryAt(at).isEmpty()) {
            grids.restore(new StoredGrid(change.id(), at, before));
        } else {
            kept.add(change.id());
        }
    }

    private void revert(RowChange row, boolean keepLinks) {
        Key key = row.key();
        byte[] before = row.before();
        if (Schema.isLocation(key)) {
            // A first location stays for the markers on it, and a grid on the map keeps the one that it lies at.
            GridId id = new GridId(key.major());
            if (before != null && tables.entryOf(id).isEmpty()) {
                grids.relocate(id, Schema.readLocation(new ByteReader(before)));
            }
            return;
        }
        if (!Arrays.equals(tables.value(key).map(ByteReader::rest).orElse(null), row.after())) {
            return;
        }
        switch (key.table()) {
            case Schema.FORWARDS, Schema.TILESETS, Schema.FUTURE_TIMES -> {}
            case Schema.LOCATIONS -> grids.setHolding(key, before);
            case Schema.MARKERS -> revertMarker(new MarkerId(key.major()), before);
            case Schema.LINKS -> transaction.set(key, keepLinks && before == null ? row.after() : before);
            default -> transaction.set(key, before);
        }
    }

    private void revertMarker(MarkerId id, byte @Nullable [] before) {
        tables.marker(id).ifPresent(current -> transaction.markers().remove(current.marker()));
        if (before != null) {
            StoredMarker restored = StoredMarker.read(new ByteReader(before));
            transaction.markers().restore(restored);
            restoredLikenesses.add(MarkerIdentity.likenessOf(restored.marker()));
        }
    }

    private void joinAgain(Joined join) {
        grids.join(join.loser(), join.shift(), tables.entries(join.loser()), moved -> {
            tables.entryAt(moved.at()).ifPresent(other -> {
                throw refusal("grids " + moved.id() + " and " + other.id() + " would now collide");
            });
            return true;
        });
    }

    /** Ground placed beside the moved grids since was placed by them: it is unknown which side it would belong to. */
    private void requireNothingBuiltOn(List<Joined> joins, long revision) {
        Set<SegmentGrid> near = new HashSet<>();
        for (Joined join : joins) {
            for (GridId id : join.moved()) {
                SegmentGrid at = tables.lastCoordinateOf(id).orElseThrow();
                for (int dy = -REACH; dy <= REACH; dy++) {
                    for (int dx = -REACH; dx <= REACH; dx++) {
                        near.add(at.plus(dx, dy));
                    }
                }
            }
        }
        for (SegmentGrid at : near) {
            tables.entryAt(at).ifPresent(grid -> {
                long placedBy = tables.location(grid.id()).orElseThrow().revision();
                if (placedBy > revision) {
                    throw refusal(
                            "revision " + placedBy + " placed grid " + grid.id() + " by the ground that it joined");
                }
            });
        }
    }

    private MapException refusal(String why) {
        return new MapException(
                "cannot " + verb + " revision " + subject.revision() + " (" + subject.description() + "): " + why);
    }
}
