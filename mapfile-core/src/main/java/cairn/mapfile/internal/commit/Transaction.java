package cairn.mapfile.internal.commit;

import cairn.mapfile.Commit;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.journal.ChangeSet;
import cairn.mapfile.internal.journal.ChangeSet.RowChange;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.journal.Summary;
import cairn.mapfile.internal.schema.Fingerprint;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Holding;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.SegmentNote;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.schema.TilesetNames;
import cairn.mapfile.internal.store.GridLabel;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.store.Batch;
import com.google.common.collect.Iterables;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The next commit, being planned against a state of the map. Nothing reaches the store until {@link #finish}'s batch is
 * committed, so a plan can be dropped at any point.
 *
 * <p>Planners say where grids and markers go. The transaction keeps all that follows from that true: locations, segment
 * sizes, zoom stamps, counts, the history and the journal, and so what it takes to undo the commit. Its {@link #tables}
 * show grids, markers and other rows as planned so far.
 */
public final class Transaction {
    /** Enough for a step of recording. A commit with more caches none, so as not to evict those that readers are using. */
    private static final int MAX_PAGES_KEPT = 128;

    private final MapState base;
    private final Instant now;
    private final Draft draft;
    private final Tables tables;
    private final SegmentChanges segments;
    private final GridChanges grids;
    private final MarkerChanges markers;
    private final HistoryChanges history;
    private final Batch batch = new Batch();
    private final TilesetNames tilesets = new TilesetNames();
    private final Map<Long, Grid> newGrids = new HashMap<>();
    private final Map<Long, Page> newPages = new HashMap<>();
    private String genus;
    private int gridsUnreplaced;
    private int recordsNumbered;
    private int linksMade;
    private int pagesStored;

    Transaction(MapState base, Instant now) {
        this.base = base;
        this.now = now;
        draft = new Draft(base.head().index());
        tables = new Tables(draft);
        segments = new SegmentChanges(base.head(), tables);
        grids = new GridChanges(draft, segments, revision(), time());
        markers = new MarkerChanges(draft, base, time());
        history = new HistoryChanges(draft, base.head().past());
        genus = base.head().genus();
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

    public GridChanges grids() {
        return grids;
    }

    public MarkerChanges markers() {
        return markers;
    }

    public HistoryChanges history() {
        return history;
    }

    public long revision() {
        return base.revision() + 1;
    }

    public long time() {
        return now.toEpochMilli();
    }

    /** A commit that is never described is plain recording, which the history leaves out. */
    public void describe(Commit.Kind kind, String description) {
        history.describe(kind, description);
    }

    public void claimGenus(String claimed) {
        if (!genus.isEmpty() && !genus.equals(claimed)) {
            throw new MapException("this map is of the world " + genus + " and cannot take ground of the world "
                    + claimed + "; use another map");
        }
        genus = claimed;
    }

    public void releaseGenus() {
        genus = "";
    }

    /** Stores the content of a grid that is to lie on that coordinate. */
    public GridContent store(GridId id, SegmentGrid at, Grid grid) {
        long record = nextRecordNumber();
        newGrids.put(record, grid);
        return base.storage().records().withPacker(packer -> {
            long fingerprint = packer.pack(grid);
            new GridLabel(id, time(), at.segment().value(), at.x(), at.y()).put(batch, record, packer.compress());
            return new GridContent(fingerprint, record, tilesets.add(grid));
        });
    }

    /** Deletes a staged grid that no snapshot refers to. */
    public void discard(long record) {
        batch.delete(RecordStore.gridName(record));
    }

    /** Enters the tilesets of grids that were staged, or stored by other means than {@link #store}. */
    public void addTilesets(TilesetNames names) {
        names.writeTo(draft);
    }

    /** Puts a row on which no other depends, or deletes it for null. Does nothing if the row is so already. */
    public void set(Key key, byte @Nullable [] value) {
        draft.set(key, value);
    }

    public void set(SegmentNote note) {
        draft.set(note.key(), note.toBytes());
    }

    /** Keeps a segment from becoming the default one, until it is joined to one that lacks this mark. */
    public void markUnrelated(SegmentId segment) {
        SegmentNote note = tables.notes().note(segment);
        set(new SegmentNote(segment, note.name(), note.shared(), true));
    }

    public void link(SegmentLink link) {
        draft.put(new Key(Schema.LINKS, revision(), linksMade++), Schema.encode(link));
    }

    /** Enters a source, for its holdings to refer to, and returns its id. */
    public long source(String name) {
        long id = Holding.sourceId(name);
        draft.set(Schema.key(Schema.SOURCES, id), new ByteWriter().str(name).toByteArray());
        return id;
    }

    public Effect effect() {
        Tally ground = grids.tally();
        Tally marked = markers.tally();
        return new Effect(
                ground.added(),
                ground.changed(),
                ground.removed(),
                gridsUnreplaced,
                marked.added(),
                marked.changed(),
                marked.removed(),
                grids.joins().size(),
                grids.partings().size(),
                changesMap());
    }

    /** Counts a grid for {@link Effect#gridsUnreplaced}. */
    public void countUnreplaced() {
        gridsUnreplaced++;
    }

    public boolean changesMap() {
        return !draft.isEmpty() || !genus.equals(base.head().genus());
    }

    /** What is to be written. Until {@link #finish}, only records. */
    Batch batch() {
        return batch;
    }

    /** Completes the batch, and returns the head that committing it leads to. */
    Head finish() {
        // Tools keep cursors into the journal in their data, so storing one must not add to the journal.
        Head head = changesOnlyToolData() ? base.head() : finishRevision();

        head = head.withIndex(draft.finish(this::storePage));
        Seal.put(batch, RecordStore.HEAD, head.toBytes());
        return head;
    }

    private boolean changesOnlyToolData() {
        return genus.equals(base.head().genus())
                && draft.changes().stream().allMatch(row -> row.key().table() == Schema.TOOL_DATA);
    }

    private Head finishRevision() {
        Head before = base.head();
        tilesets.writeTo(draft);
        grids.writeStamps();
        segments.writeTo(draft);
        Commit.Kind kind = history.kind();
        int gridCount = grids.tally().total() + (kind == Commit.Kind.IMPORT ? 0 : grids.movedCount());
        List<MarkerId> markerIds = markers.ids();
        Commit commit = history.commit(revision(), time(), gridCount, markerIds.size());
        long earlier = history.enter(commit);
        boolean reversible = history.isReversible();
        Journal.put(
                batch,
                commit,
                Summary.of(grids.placesMoved(), grids.coordinates(), markerIds, grids.touched()),
                new ChangeSet(
                        grids.takeChanges(reversible),
                        rowChanges(reversible),
                        grids.joins(),
                        grids.partings(),
                        before.genus(),
                        genus,
                        earlier));
        if (kind != Commit.Kind.RECORD && kind != Commit.Kind.JOIN) {
            // What a user asked for cannot be had again by walking.
            batch.sync();
        }
        boolean markersMoved = grids.placesMoved()
                || !markerIds.isEmpty()
                || !draft.changes(Schema.ENTRANCES).isEmpty();
        return new Head(
                revision(),
                before.id() != 0
                        ? before.id()
                        : Fingerprint.of(
                                new ByteWriter().i64(now.getEpochSecond()).i32(now.getNano())),
                genus,
                new Head.Totals(
                        segments.gridCount(),
                        segments.segmentCount(),
                        markers.count(),
                        draft.changes(Schema.SECRETS).isEmpty()
                                ? before.totals().secrets()
                                : tables.notes().secrets().size(),
                        segments.lastId(),
                        markers.lastId()),
                markersMoved ? revision() : before.markerRevision(),
                history.past(grids.sawLiveGround() ? revision() : before.past().lastRecorded()),
                before.index());
    }

    /** A view, as a large import has no room for a copy. */
    private Iterable<RowChange> rowChanges(boolean reversible) {
        return Iterables.transform(
                Iterables.filter(
                        draft.changes(), row -> Schema.isJournaled(row.key().table())),
                row -> new RowChange(
                        row.key(),
                        reversible ? base.head().index().get(row.key()) : null,
                        row.isDeletion() ? null : row.value()));
    }

    private long storePage(Page page) {
        long number = nextRecordNumber();
        byte[] stored = base.storage().records().withPacker(packer -> packer.compress(page));
        Seal.put(batch, RecordStore.pageName(number), stored);
        pagesStored++;
        if (newPages.size() <= MAX_PAGES_KEPT) {
            newPages.put(number, page);
        }
        return number;
    }

    /** After {@link #finish}: at most about this many pages of the base are no part of the new index. */
    int pagesReplaced() {
        return base.head().index().root() == 0 ? 0 : pagesStored;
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
