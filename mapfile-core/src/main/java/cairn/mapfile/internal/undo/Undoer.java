package cairn.mapfile.internal.undo;

import cairn.mapfile.Commit;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.journal.UndoLog;
import cairn.mapfile.internal.journal.UndoLog.Joined;
import cairn.mapfile.internal.journal.UndoLog.Relocated;
import cairn.mapfile.internal.marker.MarkerEditor;
import cairn.mapfile.internal.schema.Location;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.marker.MarkerId;
import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Plans the commit that takes back the newest import or join. That commit owns only what still carries its revision. */
public final class Undoer {
    /** How far apart two grids of one recording step can be, and so how far one can have been placed from another. */
    private static final int REACH = 2;

    private final Transaction transaction;
    private final Tables tables;
    private final Commit target;

    public Undoer(Transaction transaction) {
        this.transaction = transaction;
        tables = transaction.tables();
        target = tables.history().stream()
                .filter(commit -> commit.kind().isUndoable() && !commit.undone())
                .findFirst()
                .orElseThrow(() -> new MapException("there is no import or join to undo"));
    }

    public Commit plan() {
        if (target.revision() <= transaction.base().head().compactedAt()) {
            throw refusal("the map has been compacted since");
        }
        RecordStore records = transaction.base().storage().records();
        UndoLog log = UndoLog.read(new ByteReader(records.require(RecordStore.undoName(target.revision()))));

        log.added().forEach(id -> owned(id).ifPresent(transaction::remove));
        log.replaced()
                .forEach(old -> owned(old.id()).ifPresent(now -> transaction.replace(now, old.movedTo(now.at()))));
        // Parting first, while the grids that a join moved are still where it left them.
        Lists.reverse(log.joins()).forEach(this::part);
        Lists.reverse(log.relocated()).forEach(this::moveBack);
        for (MarkerId id : log.addedMarkers()) {
            tables.marker(id)
                    .filter(stored -> stored.revision() == target.revision())
                    .ifPresent(stored -> transaction.removeMarker(stored.marker()));
        }
        log.droppedMarkers().forEach(transaction::restoreMarker);
        // Where a dropped marker's ground stays joined, as by walking over it since, it is a duplicate still.
        MarkerEditor.dropDuplicates(transaction);

        // Ground seen live stays. It is of the import's world, and may border a segment that it is not in.
        if (target.kind() == Commit.Kind.JOIN || hasRecordedSince()) {
            log.joins()
                    .forEach(join -> transaction.link(new SegmentLink(
                            new SegmentGrid(join.loser(), 0, 0), join.shift().apply(0, 0))));
        } else {
            transaction.unlink(target.revision());
            log.claimedGenus().forEach(genus -> transaction.releaseGenus());
        }
        transaction.putInHistory(new Commit(
                target.revision(),
                target.time(),
                target.kind(),
                target.description(),
                target.grids(),
                target.markers(),
                true));
        transaction.describe(Commit.Kind.UNDO, "revision " + target.revision() + ": " + target.description());
        return target;
    }

    private Optional<StoredGrid> owned(GridId id) {
        return tables.entryOf(id).filter(entry -> entry.revision() == target.revision());
    }

    /** Plain recording is all that the history leaves out. */
    private boolean hasRecordedSince() {
        long others = tables.history().stream()
                .filter(commit -> commit.revision() > target.revision() && commit.kind() != Commit.Kind.JOIN)
                .count();
        return others < transaction.base().revision() - target.revision();
    }

    private void moveBack(Relocated relocated) {
        if (tables.entryOf(relocated.grid()).isEmpty()) {
            transaction.relocate(relocated.grid(), relocated.from());
        }
    }

    private void part(Joined join) {
        requireNothingBuiltOn(join);
        transaction.stopForwarding(join.loser());
        // The locations tell which grids go back: they include any that were displaced then, and have returned since.
        Map<StoredGrid, SegmentGrid> homes = new LinkedHashMap<>();
        for (StoredGrid grid : tables.entries(join.shift().into())) {
            tables.lastCoordinateOf(grid.id())
                    .filter(home -> !home.equals(grid.at()))
                    .ifPresent(home -> homes.put(grid, home));
        }
        homes.keySet().forEach(transaction::remove);
        homes.forEach((grid, home) -> restore(grid.movedTo(home)));
        join.displaced().forEach(this::restore);
    }

    private void restore(StoredGrid entry) {
        if (tables.entryOf(entry.id()).isEmpty() && tables.entryAt(entry.at()).isEmpty()) {
            transaction.add(entry);
        }
    }

    /** Ground placed beside the moved grids since was placed by them: it is unknown which side it would belong to. */
    private void requireNothingBuiltOn(Joined join) {
        Set<SegmentGrid> near = new HashSet<>();
        for (GridId id : join.moved()) {
            SegmentGrid at = tables.lastCoordinateOf(id).orElseThrow();
            if (!at.segment().equals(join.shift().into())) {
                throw dependedOnBy(id, tables.location(id).orElseThrow());
            }
            for (int dy = -REACH; dy <= REACH; dy++) {
                for (int dx = -REACH; dx <= REACH; dx++) {
                    near.add(at.plus(dx, dy));
                }
            }
        }
        for (SegmentGrid at : near) {
            tables.entryAt(at).ifPresent(entry -> {
                Location location = tables.location(entry.id()).orElseThrow();
                if (location.revision() > target.revision() && location.revision() < transaction.revision()) {
                    throw dependedOnBy(entry.id(), location);
                }
            });
        }
    }

    private MapException dependedOnBy(GridId id, Location location) {
        return refusal("revision " + location.revision() + " placed grid " + id + " by the ground that it joined");
    }

    private MapException refusal(String why) {
        return new MapException(
                "cannot undo revision " + target.revision() + " (" + target.description() + "): " + why);
    }
}
