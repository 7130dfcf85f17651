package cairn.mapfile.internal.commit;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.journal.ChangeSet.GridChange;
import cairn.mapfile.internal.journal.ChangeSet.Joined;
import cairn.mapfile.internal.journal.Summary;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.GridVersion.Played;
import cairn.mapfile.internal.schema.Holding;
import cairn.mapfile.internal.schema.Location;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.Stamp;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How one transaction changes the ground: which grids are on the map, where, in which version and from which sources.
 *
 * <p>A grid on the map always lies where its location leads through the forwards.
 */
public final class GridChanges {
    private final Draft draft;
    private final Tables tables;
    private final SegmentChanges segments;
    private final StampChanges stamps;
    private final long revision;
    private final long now;
    private final Map<GridId, GridChange> changes = new LinkedHashMap<>();
    private final List<SegmentGrid> coordinates = new ArrayList<>();
    private final Set<GridId> touched = new HashSet<>();
    private final List<Joined> joins = new ArrayList<>();
    private final List<Joined> partings = new ArrayList<>();
    private int movedCount;
    private boolean placesMoved;
    private boolean oldPlacesMoved;
    private boolean sawLiveGround;

    GridChanges(Draft draft, SegmentChanges segments, long revision, long now) {
        this.draft = draft;
        this.segments = segments;
        this.revision = revision;
        this.now = now;
        tables = new Tables(draft);
        stamps = new StampChanges(draft);
    }

    /** The version that results when play sees this content now. A slow clock lowers no stored time. */
    public GridVersion seenLive(GridContent content, @Nullable StoredGrid known) {
        sawLiveGround = true;
        long time = known == null ? now : Math.max(now, known.time());
        return new GridVersion(content, time, revision, arrival(content, known), Played.THIS_CONTENT);
    }

    private long arrival(GridContent content, @Nullable StoredGrid known) {
        return known != null && known.fingerprint() == content.fingerprint()
                ? known.version().arrived()
                : now;
    }

    /** Puts an imported grid that is nowhere on the map on a free coordinate. */
    public void addImported(GridId id, SegmentGrid at, GridContent content, long time) {
        add(new StoredGrid(id, at, new GridVersion(content, time, revision, now, Played.NEVER)));
    }

    /** Gives a grid an imported version. What play saw is remembered, so that forgetting the source can bring it back. */
    public void replaceByImported(StoredGrid old, GridContent content, long time) {
        Played played = old.version().played();
        if (played == Played.THIS_CONTENT) {
            Holding seen = new Holding(
                    old.id(),
                    Holding.PLAY,
                    old.time(),
                    old.fingerprint(),
                    old.record(),
                    old.version().arrived());
            draft.put(seen.key(), seen.toBytes());
            played = Played.EARLIER_CONTENT;
        }
        replace(old, new GridVersion(content, time, revision, arrival(content, old), played));
    }

    /**
     * Notes that a source has this version of a grid, unless it is known to have that one or a newer.
     *
     * @param fingerprint 0 if the content was not decoded
     * @param record 0 if the content was not stored
     */
    public void hold(GridId id, long source, long time, long fingerprint, long record) {
        Holding known = tables.sources().holding(id, source).orElse(null);
        if (known == null
                || time > known.time()
                || (time == known.time() && fingerprint != 0 && fingerprint != known.fingerprint())) {
            Holding holding = new Holding(id, source, time, fingerprint, record, now);
            draft.put(holding.key(), holding.toBytes());
            touch(id);
        }
    }

    /** Puts a grid's holding back as it was, or deletes it for null. */
    public void setHolding(Key key, byte @Nullable [] row) {
        draft.set(key, row);
        touch(new GridId(key.major()));
    }

    /** Puts a grid that is nowhere on the map on a free coordinate. */
    public void add(StoredGrid grid) {
        relocate(grid.id(), new Location(grid.at(), revision));
        restore(grid);
    }

    /** Puts a grid that is nowhere on the map on the free coordinate that its location leads to. */
    public void restore(StoredGrid grid) {
        occupy(grid);
        note(grid.id(), null, grid.version());
    }

    /** Sets the location of a grid that is not on the map. The markers on it move with it. */
    public void relocate(GridId id, Location location) {
        Optional<SegmentGrid> last = tables.lastCoordinateOf(id);
        boolean moves = last.isPresent() && !last.get().equals(tables.forward(location.at()));
        placesMoved |= moves;
        oldPlacesMoved |= moves;
        draft.put(Schema.key(Schema.LOCATIONS, id.value()), Schema.encode(location));
    }

    /** Takes a grid off the map. Its location stays, for the markers on it. */
    public void remove(StoredGrid grid) {
        vacate(grid);
        note(grid.id(), grid.version(), null);
    }

    /** Changes what a grid holds, or only when it was seen. */
    public void replace(StoredGrid old, GridVersion version) {
        StoredGrid grid = new StoredGrid(old.id(), old.at(), version);
        draft.put(Schema.gridKey(grid.at()), grid.toBytes());
        if (old.fingerprint() != grid.fingerprint()) {
            stamps.add(grid.at(), Stamp.of(grid).plus(Stamp.of(old).negated()));
            noteChanged(grid.at());
        }
        note(old.id(), old.version(), version);
    }

    /**
     * Moves all of a segment's grids into another, and forwards its coordinates.
     *
     * @param makeRoom is asked for each grid at its new coordinate; it frees that, or says that the grid gives way
     */
    public void join(SegmentId loser, Shift shift, List<StoredGrid> grids, Predicate<StoredGrid> makeRoom) {
        draft.deleteGroup(Schema.GRIDS, loser.value());
        segments.emptied(loser);
        stamps.emptied(loser);
        draft.put(Schema.key(Schema.FORWARDS, loser.value()), Schema.encode(shift));
        placesMoved = true;
        for (StoredGrid grid : grids) {
            StoredGrid moved = grid.movedTo(shift.apply(grid.at()));
            if (makeRoom.test(moved)) {
                occupy(moved);
                touch(grid.id());
                movedCount++;
            } else {
                note(grid.id(), grid.version(), null);
            }
        }
        if (!segments.isNew(loser)) {
            joins.add(new Joined(loser, shift, Lists.transform(grids, StoredGrid::id)));
        }
    }

    /** Takes back joins, and returns each of their grids to where its location then leads. */
    public void part(List<Joined> undone) {
        Set<StoredGrid> grids = new LinkedHashSet<>();
        undone.forEach(join -> join.moved().forEach(id -> tables.entryOf(id).ifPresent(grids::add)));
        for (Joined join : Lists.reverse(undone)) {
            draft.delete(Schema.key(Schema.FORWARDS, join.loser().value()));
            partings.add(new Joined(join.loser(), join.shift(), List.of()));
            placesMoved = true;
        }
        List<StoredGrid> returning = new ArrayList<>();
        for (StoredGrid grid : grids) {
            SegmentGrid home = tables.lastCoordinateOf(grid.id()).orElseThrow();
            if (!home.equals(grid.at())) {
                vacate(grid);
                touch(grid.id());
                returning.add(grid.movedTo(home));
            }
        }
        returning.forEach(this::occupy);
        movedCount += returning.size();
    }

    /** Whether some place now resolves to another coordinate than in the base. */
    public boolean placesMoved() {
        return placesMoved;
    }

    /** The same, leaving out the places in segments that this transaction made, where no stored marker lies. */
    public boolean oldPlacesMoved() {
        return oldPlacesMoved || !joins.isEmpty() || !partings.isEmpty();
    }

    private void occupy(StoredGrid grid) {
        if (!SegmentGrid.inRange(grid.at().x(), grid.at().y())) {
            throw new MapException(
                    "a grid cannot lie more than " + SegmentGrid.LIMIT + " grids from its segment's origin");
        }
        draft.put(Schema.gridKey(grid.at()), grid.toBytes());
        segments.added(grid.at());
        stamps.add(grid.at(), Stamp.of(grid));
        noteChanged(grid.at());
    }

    private void vacate(StoredGrid grid) {
        draft.delete(Schema.gridKey(grid.at()));
        segments.removed(grid.at());
        stamps.add(grid.at(), Stamp.of(grid).negated());
        noteChanged(grid.at());
    }

    private void note(GridId id, @Nullable GridVersion before, @Nullable GridVersion after) {
        changes.merge(
                id, new GridChange(id, before, after), (first, last) -> new GridChange(id, first.before(), after));
        touch(id);
    }

    private void touch(GridId id) {
        if (touched.size() <= Summary.LIMIT) {
            touched.add(id);
        }
    }

    private void noteChanged(SegmentGrid at) {
        if (coordinates.size() <= Summary.LIMIT) {
            coordinates.add(at);
        }
    }

    void writeStamps() {
        stamps.write();
    }

    /**
     * Hands the changes over to the journal, and so frees their memory for the rest of a large commit.
     * A step over known ground would otherwise leave nine rows there that differ only in their time.
     */
    List<GridChange> takeChanges(boolean reversible) {
        List<GridChange> taken = reversible
                ? List.copyOf(changes.values())
                : changes.values().stream()
                        .filter(change -> !keepsContent(change))
                        .map(change -> new GridChange(change.id(), null, change.after()))
                        .toList();
        changes.clear();
        return taken;
    }

    private static boolean keepsContent(GridChange change) {
        GridVersion before = change.before();
        GridVersion after = change.after();
        return before != null
                && after != null
                && before.content().equals(after.content())
                && before.played() == after.played();
    }

    Tally tally() {
        List<GridChange> differing = changes.values().stream()
                .filter(change -> fingerprintOf(change.before()) != fingerprintOf(change.after()))
                .toList();
        return Tally.of(differing, change -> change.before() != null, change -> change.after() != null);
    }

    private static long fingerprintOf(@Nullable GridVersion version) {
        return version == null ? 0 : version.content().fingerprint();
    }

    List<SegmentGrid> coordinates() {
        return coordinates;
    }

    Set<GridId> touched() {
        return touched;
    }

    List<Joined> joins() {
        return joins;
    }

    List<Joined> partings() {
        return partings;
    }

    int movedCount() {
        return movedCount;
    }

    boolean sawLiveGround() {
        return sawLiveGround;
    }
}
