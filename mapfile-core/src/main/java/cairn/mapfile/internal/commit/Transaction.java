package cairn.mapfile.internal.commit;

import cairn.mapfile.Commit;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.journal.UndoLog;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Location;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.Stamp;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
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
public final class Transaction {
    /** Enough for a step of recording. A commit with more keeps none, so as not to push out those that readers are using. */
    private static final int MAX_PAGES_KEPT = 128;

    private final MapState base;
    private final long time;
    private final Draft draft;
    private final Tables tables;
    private final SegmentChanges segments;
    private final StampChanges stamps;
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

    public Transaction(MapState base, long time) {
        this.base = base;
        this.time = time;
        draft = new Draft(base.head().index());
        tables = new Tables(draft);
        segments = new SegmentChanges(base.head(), tables);
        stamps = new StampChanges(draft);
        genus = base.head().genus();
        lastMarkerId = base.head().lastMarkerId();
        markerCount = base.head().markers();
    }

    public MapState base() {
        return base;
    }

    public Tables tables() {
        return tables;
    }

    public SegmentChanges segments() {
        return segments;
    }

    /** Planners note here how to take their work back. It is stored if the commit is of a kind that can be undone. */
    public UndoLog undoLog() {
        return undoLog;
    }

    public long revision() {
        return base.revision() + 1;
    }

    public long time() {
        return time;
    }

    public void describe(Commit.Kind kind, String description) {
        this.kind = kind;
        this.description = description;
    }

    public void claimGenus(String claimed) {
        if (!genus.isEmpty() && !genus.equals(claimed)) {
            throw new MapException("this map is of the world " + genus + " and cannot take ground of the world "
                    + claimed + "; use another map");
        }
        if (genus.isEmpty()) {
            undoLog.claimedGenus().add(claimed);
        }
        genus = claimed;
    }

    public void releaseGenus() {
        genus = "";
    }

    /** Stores a grid's content, and gives the entry that would place it. */
    public StoredGrid store(GridId id, SegmentGrid at, Grid grid) {
        long record = nextRecordNumber();
        newGrids.put(record, grid);
        return base.storage().grids().withPacker(packer -> {
            long fingerprint = packer.pack(grid);
            batch.put(RecordStore.gridName(record), RecordStore.seal(packer.compress()));
            return new StoredGrid(id, at, time, fingerprint, record, revision());
        });
    }

    /** Deletes a staged grid that no snapshot refers to. */
    public void discard(long record) {
        batch.delete(RecordStore.gridName(record));
    }

    /** Puts a grid that is nowhere on the map on a free coordinate. */
    public void add(StoredGrid entry) {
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
    public void relocate(GridId id, Location location) {
        draft.put(Schema.key(Schema.LOCATIONS, id.value()), Schema.encode(location));
        placesMoved = true;
    }

    /** Takes a grid off its coordinate. Its location stays, for the markers on it. */
    public void remove(StoredGrid entry) {
        draft.delete(Schema.gridKey(entry.at()));
        segments.removed(entry.at());
        stamps.add(entry.at(), Stamp.of(entry).negated());
        noteChanged(entry.at());
    }

    /** Empties a segment, and forwards its coordinates. Its grids are off the map until they {@link #occupy} new ones. */
    public void dissolve(SegmentId segment, Shift shift) {
        draft.deleteGroup(Schema.GRIDS, segment.value());
        segments.emptied(segment);
        stamps.emptied(segment);
        draft.put(Schema.key(Schema.FORWARDS, segment.value()), Schema.encode(shift));
        placesMoved = true;
    }

    /** Changes what a grid holds, or only when it was seen. */
    public void replace(StoredGrid old, StoredGrid entry) {
        draft.put(Schema.gridKey(entry.at()), Schema.encode(entry));
        if (old.fingerprint() != entry.fingerprint()) {
            stamps.add(entry.at(), Stamp.of(entry).plus(Stamp.of(old).negated()));
            noteChanged(entry.at());
        }
    }

    /** Puts a grid on the free coordinate that its location leads to. */
    public void occupy(StoredGrid entry) {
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
        if (gridsChanged++ <= Journal.MAX_CHANGES_LISTED) {
            changedGrids.add(at);
        }
    }

    public void stopForwarding(SegmentId segment) {
        draft.delete(Schema.key(Schema.FORWARDS, segment.value()));
        placesMoved = true;
    }

    public void link(SegmentLink link) {
        draft.put(new Key(Schema.LINKS, revision(), linksMade++), Schema.encode(link));
    }

    /** Drops the links that a commit made. */
    public void unlink(long revision) {
        draft.deleteGroup(Schema.LINKS, revision);
    }

    /** Whether some place now resolves to another coordinate than in the base. */
    public boolean placesMoved() {
        return placesMoved;
    }

    public Marker addMarker(MarkerIdentity identity, MarkerStyle style, Place place) {
        Marker marker = new Marker(new MarkerId(++lastMarkerId), identity.name(), style, place, time);
        putMarker(new StoredMarker(marker, revision()), identity.likeness());
        return marker;
    }

    /** Puts in a marker that is not on the map. */
    public void restoreMarker(StoredMarker stored) {
        putMarker(stored, MarkerIdentity.likenessOf(stored.marker()));
    }

    private void putMarker(StoredMarker stored, long likeness) {
        MarkerId id = stored.marker().id();
        draft.put(Schema.key(Schema.MARKERS, id.value()), stored.toBytes());
        draft.put(Schema.likenessKey(likeness, id), new byte[1]);
        changedMarkers.add(id);
        markerCount++;
    }

    public void replaceMarker(Marker old, Marker marker) {
        removeMarker(old);
        restoreMarker(new StoredMarker(marker, revision()));
    }

    public void removeMarker(Marker marker) {
        draft.delete(Schema.key(Schema.MARKERS, marker.id().value()));
        draft.delete(Schema.likenessKey(marker));
        changedMarkers.add(marker.id());
        markerCount--;
    }

    /** Remembers a marker as it was, so that no import brings it back. */
    public void retire(Marker marker) {
        draft.put(
                new Key(Schema.RETIRED_MARKERS, MarkerIdentity.likenessOf(marker), revision()),
                new StoredMarker(marker, revision()).toBytes());
    }

    public void putInHistory(Commit commit) {
        draft.put(Schema.key(Schema.HISTORY, commit.revision()), Schema.encode(commit));
    }

    public boolean changesMap() {
        return !draft.isEmpty() || !genus.equals(base.head().genus());
    }

    /** What is to be written. Until {@link #finish}, only records. */
    public Batch batch() {
        return batch;
    }

    /** Completes the batch, and gives the head that committing it leads to. */
    public Head finish() {
        stamps.write();
        segments.writeTo(draft);
        Commit commit = new Commit(revision(), time, kind, description, gridsChanged, changedMarkers.size(), false);
        batch.put(
                RecordStore.journalName(revision()),
                RecordStore.seal(Journal.encode(commit, changedGrids, changedMarkers, placesMoved)));
        if (kind != Commit.Kind.RECORD) {
            putInHistory(commit);
        }
        if (kind != Commit.Kind.RECORD && kind != Commit.Kind.JOIN) {
            // What a user asked for cannot be had again by walking.
            batch.sync();
        }
        if (kind.isUndoable()) {
            batch.put(RecordStore.undoName(revision()), RecordStore.seal(undoLog.toBytes()));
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
        batch.put(RecordStore.HEAD, RecordStore.seal(head.toBytes()));
        return head;
    }

    private long storePage(Page page) {
        long number = nextRecordNumber();
        batch.put(RecordStore.pageName(number), RecordStore.seal(page.bytes()));
        if (newPages.size() <= MAX_PAGES_KEPT) {
            newPages.put(number, page);
        }
        return number;
    }

    private long nextRecordNumber() {
        return RecordStore.number(base.storeHead() + 1, recordsNumbered++);
    }

    /** Once committed: spares the next reader from loading what was just written. */
    void warmCaches() {
        if (newPages.size() <= MAX_PAGES_KEPT) {
            newPages.forEach(base.storage().records()::remember);
        }
        newGrids.forEach(base.storage().grids()::remember);
    }
}
