package cairn.mapfile.internal.segment;

import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.schema.NoteTables;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moves one segment's grids into another, and leaves a forwarding entry for its coordinates and places. */
public final class Join {
    private final Transaction transaction;
    private final SegmentId loser;
    private final Shift shift;
    private final Shift survivingFrame;
    private final List<StoredGrid> grids;
    private final Optional<GridBounds> taken;

    /** Each shift takes the same outside coordinates, a session's or a file's, into one of the two segments. */
    public Join(Transaction transaction, Shift winner, Shift loser) {
        this.transaction = transaction;
        this.loser = loser.into();
        survivingFrame = winner;
        shift = Shift.taking(loser.dx(), loser.dy(), winner.apply(0, 0));
        grids = transaction.tables().entries(this.loser);
        taken = transaction.segments().bounds(winner.into());
    }

    /** The shift from those outside coordinates into the joined segment. */
    public Shift survivingFrame() {
        return survivingFrame;
    }

    public boolean staysInRange() {
        return grids.stream().map(grid -> shift.apply(grid.at())).allMatch(to -> SegmentGrid.inRange(to.x(), to.y()));
    }

    public boolean collides() {
        return grids.stream().anyMatch(grid -> occupant(shift.apply(grid.at())).isPresent());
    }

    /** Joins the segments. The moved grids take the coordinates that they collide on. */
    public void applyDisplacing() {
        mergeNotes();
        transaction.grids().join(loser, shift, grids, moved -> {
            occupant(moved.at()).ifPresent(transaction.grids()::remove);
            return true;
        });
    }

    /** Joins a segment that was never published. Its grids give way where they collide, and those are returned. */
    public List<GridId> applyYielding() {
        List<GridId> dropped = new ArrayList<>();
        transaction.grids().join(loser, shift, grids, moved -> {
            boolean free = occupant(moved.at()).isEmpty();
            if (!free) {
                dropped.add(moved.id());
            }
            return free;
        });
        return dropped;
    }

    private void mergeNotes() {
        NoteTables notes = transaction.tables().notes();
        transaction.set(notes.note(shift.into()).absorbing(notes.note(loser)));
    }

    private Optional<StoredGrid> occupant(SegmentGrid to) {
        return taken.isPresent() && taken.get().contains(to.x(), to.y())
                ? transaction.tables().entryAt(to)
                : Optional.empty();
    }

    @Override
    public String toString() {
        return "segment " + loser + " into segment " + shift.into();
    }
}
