package cairn.mapfile;

import cairn.mapfile.Schema.Shift;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moves one segment's grids into another, and leaves a forwarding entry for its coordinates and places. */
final class Join {
    private final Transaction transaction;
    private final SegmentId loser;
    private final Shift shift;
    private final Shift survivingFrame;
    private final List<GridEntry> grids;
    private final Optional<GridBounds> taken;

    /** Two segments that one foreign frame lies in, the first of which survives. */
    Join(Transaction transaction, Shift winner, Shift loser) {
        this.transaction = transaction;
        this.loser = loser.into();
        survivingFrame = winner;
        shift = Shift.taking(loser.dx(), loser.dy(), winner.apply(0, 0));
        grids = transaction.tables().entries(this.loser);
        taken = transaction.segments().bounds(winner.into());
    }

    /** Where the foreign frame lies afterwards. */
    Shift survivingFrame() {
        return survivingFrame;
    }

    boolean staysInRange() {
        return grids.stream().map(grid -> shift.apply(grid.at())).allMatch(to -> SegmentGrid.inRange(to.x(), to.y()));
    }

    boolean collides() {
        return grids.stream().anyMatch(grid -> occupant(grid).isPresent());
    }

    /** The moved grids take the coordinates that they collide on. Can be undone. */
    void displacing() {
        List<GridEntry> displaced = new ArrayList<>();
        for (GridEntry grid : grids) {
            occupant(grid).ifPresent(occupant -> {
                transaction.remove(occupant);
                displaced.add(occupant);
            });
            transaction.follow(grid, shift.apply(grid.at()));
        }
        transaction.forward(loser, shift);
        transaction
                .undoLog()
                .joins()
                .add(new UndoLog.Joined(
                        loser, shift, grids.stream().map(GridEntry::id).toList(), displaced));
    }

    /** For a segment that was never published: its grids give way where they collide, and those are returned. */
    List<GridId> yielding() {
        List<GridId> dropped = new ArrayList<>();
        for (GridEntry grid : grids) {
            if (occupant(grid).isPresent()) {
                transaction.remove(grid);
                dropped.add(grid.id());
            } else {
                transaction.follow(grid, shift.apply(grid.at()));
            }
        }
        transaction.forward(loser, shift);
        return dropped;
    }

    private Optional<GridEntry> occupant(GridEntry moving) {
        SegmentGrid to = shift.apply(moving.at());
        return taken.isPresent() && taken.get().contains(to.x(), to.y())
                ? transaction.tables().entryAt(to)
                : Optional.empty();
    }

    @Override
    public String toString() {
        return "segment " + loser + " into segment " + shift.into();
    }
}
