package cairn.mapfile;

import cairn.mapfile.Schema.Location;
import cairn.mapfile.Schema.Shift;
import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.index.Draft;
import cairn.mapfile.index.Key;
import cairn.mapfile.index.Page;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.store.Batch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The next commit, being planned against a snapshot. Nothing reaches the store until {@link #finish}'s batch is committed,
 * so a plan can be dropped at any point.
 *
 * <p>Planners say where grids and markers go. This class keeps what follows from that true: locations, segment sizes, zoom
 * stamps, counts and the journal. Its {@link #tables} show grids, markers and forwards as planned so far.
 */
final class Transaction {
    /** Enough for a step of recording. A commit with more keeps none, so as not to push out those that readers are using. */
    private static final int MAX_PAGES_KEPT = 128;

    private final MapSnapshot base;
    private final long time;
    private final Draft draft;
    private final Tables tables;
    private final SegmentTally segments;
    private final StampTally stamps;
    private final Batch batch = new Batch();
    private final UndoLog undoLog = new UndoLog();
    private final Map<Long, Grid> newGrids = new HashMap<>();
    private final Map<Long, Page> newPages = new HashMap<>();
    private final List<SegmentGrid> changedGrids = new ArrayList<>();
    private final Set<MarkerId> changedMarkers = new HashSet<>();

    private Commit.Kind kind = Commit.Kind.RECORD;
    private String description = "";
    private String genus;
    private long lastMarkerId;
    private long markerCount;
    private int gridsChanged;
    private int recordsNumbered;
    private int linksMade;
    private boolean placesMoved;

    Transaction(MapSnapshot base, long time) {
        this.base = base;
        this.time = time;
        draft = new Draft(base.head().index());
        tables = new Tables(draft);
        segments = new SegmentTally(base.head(), tables);
        stamps = new StampTally(draft);
        genus = base.head().genus();
        lastMarkerId = base.head().lastMarkerId();
        markerCount = base.head().markers();
    }

    MapSnapshot base() {
        return base;
    }

    Tables tables() {
        return tables;
    }

    SegmentTally segments() {
        return segments;
    }

    /** Planners note here how to take their work back. It is stored if the commit is of a kind that can be undone. */
    UndoLog undoLog() {
        return undoLog;
    }

    long revision() {
        return base.revision() + 1;
    }

    long time() {
        return time;
    }

    void describe(Commit.Kind kind, String description) {
        this.kind = kind;
        this.description = description;
    }

    void claimGenus(String claimed) {
        if (!genus.isEmpty() && !genus.equals(claimed)) {
            throw new MapException("this map is of the world " + genus + " and cannot take ground of the world "
                    + claimed + "; use another map");
        }
        if (genus.isEmpty()) {
            undoLog.claimedGenus().add(claimed);
        }
        genus = claimed;
    }

    void releaseGenus() {
        genus = "";
    }

    /** Stores a grid's content, and gives the entry that would place it. */
    GridEntry store(GridId id, SegmentGrid at, Grid grid) {
        long record = nextRecordNumber();
        newGrids.put(record, grid);
        return base.storage().grids().withPacker(packer -> {
            long fingerprint = packer.load(grid);
            batch.put(Records.gridName(record), Records.seal(packer.compress()));
            return new GridEntry(id, at, time, fingerprint, record, revision());
        });
    }

    /** Deletes a staged grid that no snapshot refers to. */
    void discard(long record) {
        batch.delete(Records.gridName(record));
    }

    /** Puts a grid that is nowhere on the map on a free coordinate. */
    void add(GridEntry entry) {
        Optional<Location> last = tables.location(entry.id());
        Location location = new Location(entry.at(), revision());
        if (last.isEmpty()) {
            draft.put(Schema.key(Schema.LOCATIONS, entry.id().value()), Schema.encode(location));
        } else if (!tables.forward(last.get().at()).equals(entry.at())) {
            undoLog.relocated().add(new UndoLog.Relocated(entry.id(), last.get()));
            relocate(entry.id(), location);
        }
        occupy(entry);
    }

    /** Moves a grid's location, and so the markers on it. */
    void relocate(GridId id, Location location) {
        draft.put(Schema.key(Schema.LOCATIONS, id.value()), Schema.encode(location));
        placesMoved = true;
    }

    /** Takes a grid off its coordinate. Its location stays, for the markers on it. */
    void remove(GridEntry entry) {
        draft.delete(Schema.gridKey(entry.at()));
        segments.removed(entry.at());
        stamps.add(entry.at(), Stamp.of(entry).negated());
        noteChanged(entry.at());
    }

    /** Empties a segment, and forwards its coordinates. Its grids are off the map until they {@link #occupy} new ones. */
    void dissolve(SegmentId segment, Shift shift) {
        draft.deleteGroup(Schema.GRIDS, segment.value());
        segments.emptied(segment);
        stamps.emptied(segment);
        draft.put(Schema.key(Schema.FORWARDS, segment.value()), Schema.encode(shift));
        placesMoved = true;
    }

    /** Changes what a grid holds, or only when it was seen. */
    void replace(GridEntry old, GridEntry entry) {
        draft.put(Schema.gridKey(entry.at()), Schema.encode(entry));
        if (old.fingerprint() != entry.fingerprint()) {
            stamps.add(entry.at(), Stamp.of(entry).plus(Stamp.of(old).negated()));
            noteChanged(entry.at());
        }
    }

    /** Puts a grid on the free coordinate that its location leads to. */
    void occupy(GridEntry entry) {
        if (!SegmentGrid.inRange(entry.at().x(), entry.at().y())) {
            throw new MapException(
                    "a grid cannot lie more than " + SegmentGrid.LIMIT + " grids from its segment's origin");
        }
        draft.put(Schema.gridKey(entry.at()), Schema.encode(entry));
        segments.added(entry.at());
        stamps.add(entry.at(), Stamp.of(entry));
        noteChanged(entry.at());
    }

    private void noteChanged(SegmentGrid at) {
        if (gridsChanged++ <= Changes.LIMIT) {
            changedGrids.add(at);
        }
    }

    void stopForwarding(SegmentId segment) {
        draft.delete(Schema.key(Schema.FORWARDS, segment.value()));
        placesMoved = true;
    }

    void link(SegmentLink link) {
        draft.put(new Key(Schema.LINKS, revision(), linksMade++), Schema.encode(link));
    }

    /** Drops the links that a commit made. */
    void unlink(long revision) {
        draft.deleteGroup(Schema.LINKS, revision);
    }

    /** Whether some place now resolves to another coordinate than in the base. */
    boolean placesMoved() {
        return placesMoved;
    }

    Marker addMarker(MarkerIdentity identity, MarkerStyle style, Place place) {
        Marker marker = new Marker(new MarkerId(++lastMarkerId), identity.name(), style, place, time);
        putMarker(new StoredMarker(marker, revision()), identity.likeness());
        return marker;
    }

    /** Puts in a marker that is not on the map. */
    void restoreMarker(StoredMarker stored) {
        putMarker(stored, MarkerIdentity.likenessOf(stored.marker()));
    }

    private void putMarker(StoredMarker stored, long likeness) {
        MarkerId id = stored.marker().id();
        draft.put(Schema.key(Schema.MARKERS, id.value()), stored.toBytes());
        draft.put(Schema.likenessKey(likeness, id), new byte[1]);
        changedMarkers.add(id);
        markerCount++;
    }

    void replaceMarker(Marker old, Marker marker) {
        removeMarker(old);
        restoreMarker(new StoredMarker(marker, revision()));
    }

    void removeMarker(Marker marker) {
        draft.delete(Schema.key(Schema.MARKERS, marker.id().value()));
        draft.delete(Schema.likenessKey(marker));
        changedMarkers.add(marker.id());
        markerCount--;
    }

    /** Remembers a marker as it was, so that no import brings it back. */
    void retire(Marker marker) {
        draft.put(
                new Key(Schema.RETIRED_MARKERS, MarkerIdentity.likenessOf(marker), revision()),
                new StoredMarker(marker, revision()).toBytes());
    }

    void putInHistory(Commit commit) {
        draft.put(
                Schema.key(Schema.HISTORY, commit.revision()),
                commit.write(new ByteWriter()).toByteArray());
    }

    boolean changesMap() {
        return !draft.isEmpty() || !genus.equals(base.head().genus());
    }

    /** What is to be written. Until {@link #finish}, only records. */
    Batch batch() {
        return batch;
    }

    /** Completes the batch, and gives the head that committing it leads to. */
    Head finish() {
        stamps.write();
        segments.writeTo(draft);
        Commit commit = new Commit(revision(), time, kind, description, gridsChanged, changedMarkers.size(), false);
        batch.put(
                Records.journalName(revision()),
                Records.seal(Journal.encode(commit, changedGrids, changedMarkers, placesMoved)));
        if (kind != Commit.Kind.RECORD) {
            putInHistory(commit);
        }
        if (kind != Commit.Kind.RECORD && kind != Commit.Kind.JOIN) {
            // What a user asked for cannot be had again by walking.
            batch.sync();
        }
        if (kind.isUndoable()) {
            batch.put(Records.undoName(revision()), Records.seal(undoLog.toBytes()));
        }
        Head before = base.head();
        long markerRevision = placesMoved || !changedMarkers.isEmpty() ? revision() : before.markerRevision();
        Head head = new Head(
                revision(),
                genus,
                segments.gridCount(),
                segments.segmentCount(),
                markerCount,
                segments.lastId(),
                lastMarkerId,
                markerRevision,
                before.compactedAt(),
                draft.finish(this::storePage));
        batch.put(Records.HEAD, Records.seal(head.toBytes()));
        return head;
    }

    private long storePage(Page page) {
        long number = nextRecordNumber();
        batch.put(Records.pageName(number), Records.seal(page.bytes()));
        if (newPages.size() <= MAX_PAGES_KEPT) {
            newPages.put(number, page);
        }
        return number;
    }

    private long nextRecordNumber() {
        return Records.number(base.storeHead() + 1, recordsNumbered++);
    }

    /** Once committed: spares the next reader from loading what was just written. */
    void warmCaches() {
        if (newPages.size() <= MAX_PAGES_KEPT) {
            newPages.forEach(base.storage().records()::remember);
        }
        newGrids.forEach(base.storage().grids()::remember);
    }
}
