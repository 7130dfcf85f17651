package cairn.mapfile.internal.upkeep;

import cairn.mapfile.CheckReport;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.SegmentChanges;
import cairn.mapfile.internal.commit.Storage;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Stamp;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.schema.TilesetFilter;
import cairn.mapfile.internal.schema.TilesetNames;
import cairn.mapfile.internal.store.BackCache;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.marker.LocatedMarker;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks a whole map: reads every record, recomputes what the index derives from its grids, and compares. */
public final class Audit {
    private static final int GRIDS_PER_TASK = 256;
    private static final int MAX_PROBLEMS = 1000;
    private static final long PAGE_CACHE_BYTES = 32 << 20;

    private final Storage storage;
    private final Head head;
    private final Index index;
    private final Tables tables;
    private final List<String> problems = new ArrayList<>();

    public Audit(Storage storage, Head head) {
        this.storage = storage;
        this.head = head;
        // A cache of its own, so that every page comes from the store.
        BackCache<Long, Page> pages = BackCache.ofAtMost(PAGE_CACHE_BYTES, page -> page.bytes().length);
        index = new Index(
                head.index().root(), head.index().recent(), storage.records().pagesThrough(pages));
        tables = new Tables(index);
    }

    public CheckReport run() {
        attempt(() -> storage.records().store().audit().forEach(this::report));
        attempt(() -> {
            List<StoredGrid> entries = tables.allEntries();
            expect("the count of grids", head.grids(), entries.size());
            attempt(() -> checkLocations(entries));
            attempt(() -> checkSegments(entries));
            attempt(() -> checkStamps(entries));
            checkContent(entries);
        });
        attempt(this::checkMarkers);
        attempt(this::checkNotes);
        attempt(this::checkJournal);
        return new CheckReport(head.grids(), head.segments(), head.markers(), problems);
    }

    /** Also shows that no grid has two coordinates, and none lies in a merged-away segment. */
    private void checkLocations(List<StoredGrid> entries) {
        index.prefetch(entries.stream()
                .map(entry -> Schema.key(Schema.LOCATIONS, entry.id().value())));
        for (StoredGrid entry : entries) {
            if (!tables.lastCoordinateOf(entry.id()).equals(Optional.of(entry.at()))) {
                report("grid " + entry.id() + " is not where its location says");
            }
        }
    }

    private void checkSegments(List<StoredGrid> entries) {
        Set<Segment> actual = new HashSet<>();
        entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.at().segment()))
                .forEach((id, grids) -> actual.add(new Segment(id, grids.size(), SegmentChanges.boundsOf(grids))));
        for (Segment segment : Sets.symmetricDifference(actual, new HashSet<>(tables.segments()))) {
            report("segment " + segment.id() + " is not listed as its grids lie");
        }
        expect("the count of segments", head.segments(), actual.size());
        actual.stream()
                .filter(segment -> segment.id().value() > head.totals().lastSegmentId())
                .forEach(segment -> report("segment " + segment.id() + " has an id not yet given out"));
    }

    private void checkStamps(List<StoredGrid> entries) {
        Map<CellKey, Stamp> levelOne = new HashMap<>();
        entries.forEach(entry -> levelOne.merge(CellKey.containing(entry.at(), 1), Stamp.of(entry), Stamp::plus));
        Map<CellKey, Stamp> stored = tables.stamps();
        Stamp.rollUp(levelOne, (cell, stamp) -> {
            if (!stamp.equals(stored.remove(cell))) {
                report(RecordStore.zoomName(cell) + " is not stamped as its grids are");
            }
        });
        stored.keySet().forEach(cell -> report(RecordStore.zoomName(cell) + " is stamped but has no ground"));
    }

    private void checkContent(List<StoredGrid> entries) {
        try (Pipeline<List<String>> pipeline =
                new Pipeline<>(storage.executor(), found -> found.forEach(this::report))) {
            for (List<StoredGrid> some : Lists.partition(entries, GRIDS_PER_TASK)) {
                pipeline.submit(() -> {
                    storage.grids().prefetch(some.stream());
                    return some.stream()
                            .flatMap(entry -> problemWith(entry).stream())
                            .toList();
                });
            }
            pipeline.finish();
        }
    }

    private Optional<String> problemWith(StoredGrid entry) {
        try {
            TilesetFilter tilesets = new TilesetNames().add(storage.grids().read(entry));
            return entry.content().tilesets().mayContain(tilesets)
                    ? Optional.empty()
                    : Optional.of("grid " + entry.id() + " has other tilesets than the index says");
        } catch (MapException e) {
            return Optional.of("grid " + entry.id() + ": " + e.getMessage());
        }
    }

    private void checkMarkers() {
        List<LocatedMarker> markers = tables.markers();
        expect("the count of markers", head.markers(), markers.size());
        // Format 1 kept a landmark under each of its names, and such twins stay until a join or an import merges them.
        Set<Map.Entry<MarkerIdentity, String>> distinct = new HashSet<>();
        for (LocatedMarker located : markers) {
            if (!distinct.add(
                    Map.entry(MarkerIdentity.of(located), located.marker().name()))) {
                report("marker " + located.marker().id() + " repeats another");
            }
        }
        List<Key> likenesses = markers.stream()
                .map(located -> Schema.likenessKey(located.marker()))
                .sorted()
                .toList();
        if (!likenesses.equals(tables.likenessKeys())) {
            report("the markers are not indexed as they are stored");
        }
    }

    private void checkNotes() {
        // Reads the pages of the tables that no other check goes through.
        var unused = index.rows();
        expect(
                "the count of secrets",
                head.totals().secrets(),
                tables.notes().secrets().size());
    }

    private void checkJournal() {
        Head.Past past = head.past();
        if (past.checkpoint() > 0) {
            expect(
                    "the checkpoint's revision",
                    Journal.read(storage.records(), RecordStore.CHECKPOINT)
                            .commit()
                            .revision(),
                    past.checkpoint());
        }
        for (long revision = past.checkpoint() + 1; revision <= head.revision(); revision++) {
            if ((revision - past.checkpoint()) % Journal.MAX_COMMITS_READ == 1) {
                Journal.prefetch(storage.records(), revision, revision + Journal.MAX_COMMITS_READ - 1);
            }
            expect(
                    "the number of a journal entry",
                    Journal.commit(storage.records(), revision).revision(),
                    revision);
        }
        for (long top : List.of(past.undoTop(), past.redoTop())) {
            for (long revision = top; revision > past.undoFloor(); ) {
                HistoryEntry entry = tables.historyEntry(revision)
                        .orElseThrow(() -> new MapException("the history lacks an entry that undo needs"));
                if (revision <= past.checkpoint()) {
                    Journal.forEachCommit(storage.records(), entry, part -> {});
                }
                revision = entry.below();
            }
        }
    }

    private void expect(String what, long stored, long actual) {
        if (stored != actual) {
            report(what + " is stored as " + stored + " but is " + actual);
        }
    }

    private void attempt(Runnable check) {
        try {
            check.run();
        } catch (MapException e) {
            report(String.valueOf(e.getMessage()));
        }
    }

    private void report(String problem) {
        if (problems.size() < MAX_PROBLEMS && !problems.contains(problem)) {
            problems.add(problem);
        }
    }
}
