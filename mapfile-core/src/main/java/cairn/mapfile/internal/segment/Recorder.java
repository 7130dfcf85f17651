package cairn.mapfile.internal.segment;

import cairn.mapfile.Commit;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.RecordOutcome;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.marker.DuplicateMarkers;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plans one step of recording: afterwards the live grids lie in one segment, just as the server has them. */
public final class Recorder {
    private final Transaction transaction;
    private final Tables tables;
    private final List<LiveGrid> live;
    private final Predicate<String> norepl;

    public Recorder(Transaction transaction, List<LiveGrid> grids, Predicate<String> norepl) {
        this.transaction = transaction;
        this.norepl = norepl;
        tables = transaction.tables();
        Set<GridId> ids = new HashSet<>();
        Set<SessionGrid> coordinates = new HashSet<>();
        live = grids.stream()
                .filter(grid -> grid.id().value() != 0 && ids.add(grid.id()) && coordinates.add(grid.at()))
                .toList();
    }

    public RecordOutcome plan(boolean confirmed) {
        OffsetVote vote = new OffsetVote();
        Map<GridId, StoredGrid> known = new LinkedHashMap<>();
        for (LiveGrid grid : live) {
            tables.entryOf(grid.id()).ifPresent(entry -> {
                known.put(grid.id(), entry);
                vote.add(grid.at().x(), grid.at().y(), entry.at());
            });
        }
        List<Shift> frames = vote.winners();
        Shift frame = frames.isEmpty()
                ? new Shift(transaction.segments().newSegment(), 0, 0)
                : anchorFrame(frames, known.values());
        boolean disturbs = live.stream().anyMatch(grid -> disturbs(grid, known.get(grid.id()), frame));
        if (disturbs && !confirmed) {
            return RecordOutcome.NEEDS_CONFIRMATION;
        }

        List<StoredGrid> seen = live.stream()
                .map(grid -> see(grid, known.get(grid.id()), frame))
                .toList();
        if (disturbs) {
            settle(seen, joinAll(frame, frames));
        }
        DuplicateMarkers.dropIfMoved(transaction);
        return frames.size() > 1 ? RecordOutcome.JOINED : RecordOutcome.RECORDED;
    }

    /** New ground goes to the segment of the first grid that is known. */
    private static Shift anchorFrame(List<Shift> frames, Collection<StoredGrid> known) {
        SegmentId anchor = known.iterator().next().at().segment();
        return frames.stream()
                .filter(frame -> frame.into().equals(anchor))
                .findFirst()
                .orElseThrow();
    }

    private boolean disturbs(LiveGrid grid, @Nullable StoredGrid known, Shift frame) {
        SegmentGrid at = coordinateOf(grid, frame);
        return known != null ? !known.at().equals(at) : tables.entryAt(at).isPresent();
    }

    /** Stores a known grid's content where it is, and places a new one. */
    private StoredGrid see(LiveGrid grid, @Nullable StoredGrid known, Shift frame) {
        if (known == null) {
            SegmentGrid at = coordinateOf(grid, frame);
            GridContent content = transaction.store(grid.id(), at, grid.grid());
            StoredGrid entry = new StoredGrid(grid.id(), at, transaction.grids().seenLive(content, null));
            place(entry);
            return entry;
        }
        // A damaged grid is as good as none, so walking over it heals it.
        Optional<Grid> stored = transaction.base().storage().grids().find(known);
        Grid ground = stored.map(earlier -> grid.grid().over(earlier, norepl)).orElse(grid.grid());
        GridContent content = stored.equals(Optional.of(ground))
                ? known.content()
                : transaction.store(known.id(), known.at(), ground);
        GridVersion version = transaction.grids().seenLive(content, known);
        // A new grid of this step may have displaced it already; it is then settled with the rest.
        if (tables.entryAt(known.at())
                .filter(there -> there.id().equals(known.id()))
                .isPresent()) {
            transaction.grids().replace(known, version);
        }
        return new StoredGrid(known.id(), known.at(), version);
    }

    private Shift joinAll(Shift anchor, List<Shift> frames) {
        Shift frame = anchor;
        List<String> joins = new ArrayList<>();
        for (Shift other : frames) {
            if (!other.equals(anchor)) {
                boolean survives = transaction.segments().size(frame.into())
                        > transaction.segments().size(other.into());
                Join join = survives ? new Join(transaction, frame, other) : new Join(transaction, other, frame);
                join.applyDisplacing();
                frame = join.survivingFrame();
                joins.add(join.toString());
                transaction.describe(Commit.Kind.JOIN, String.join(", ", joins));
            }
        }
        return frame;
    }

    /** Moves each live grid to where the server has it, displacing whatever the map or a join has put there. */
    private void settle(List<StoredGrid> seen, Shift frame) {
        for (int i = 0; i < live.size(); i++) {
            SegmentGrid at = coordinateOf(live.get(i), frame);
            Optional<StoredGrid> stored = tables.entryOf(live.get(i).id());
            if (!stored.map(StoredGrid::at).equals(Optional.of(at))) {
                stored.ifPresent(transaction.grids()::remove);
                place(seen.get(i).movedTo(at));
            }
        }
    }

    private void place(StoredGrid entry) {
        tables.entryAt(entry.at()).ifPresent(transaction.grids()::remove);
        transaction.grids().add(entry);
    }

    private static SegmentGrid coordinateOf(LiveGrid grid, Shift frame) {
        return frame.apply(grid.at().x(), grid.at().y());
    }
}
