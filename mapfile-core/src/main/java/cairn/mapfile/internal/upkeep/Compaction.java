package cairn.mapfile.internal.upkeep;

import cairn.mapfile.Commit;
import cairn.mapfile.CompactReport;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** Rewrites the index and deletes every record that the present map does not need, in one commit. */
public final class Compaction {
    private final RecordStore records;
    private final long storeHead;
    private final Head before;
    private final Batch batch = new Batch().sync();

    private Compaction(ResCache store) {
        records = new RecordStore(store);
        storeHead = store.head();
        before = records.readHead(storeHead);
    }

    public static CompactReport run(Path file, Clock clock) {
        try {
            long bytesBefore = Files.exists(file) ? Files.size(file) : 0;
            AtomicReference<String> notShrunk = new AtomicReference<>();
            int removed =
                    SqliteResCache.vacuumAfter(file, store -> run(requireSound(store, file), clock), notShrunk::set);
            return new CompactReport(removed, bytesBefore, Files.size(file), Optional.ofNullable(notShrunk.get()));
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    /** A damaged file could not be shrunk, and its history would have gone for nothing. */
    private static ResCache requireSound(ResCache store, Path file) {
        if (!store.audit().isEmpty()) {
            throw new MapException(file + " is damaged, so it was not compacted; an export saves what can be read");
        }
        return store;
    }

    /** The caller has the store to itself. Returns how many records went. */
    public static int run(ResCache store, Clock clock) {
        return new Compaction(store).commit(clock.millis());
    }

    private int commit(long time) {
        Tables tables = new Tables(before.index());
        Set<String> needed = new HashSet<>();
        tables.allEntries().forEach(entry -> needed.add(RecordStore.gridName(entry.record())));
        tables.stamps().keySet().forEach(cell -> needed.add(RecordStore.zoomName(cell)));
        records.store().list("").stream().filter(name -> !needed.contains(name)).forEach(batch::delete);

        Commit commit = new Commit(before.revision() + 1, time, Commit.Kind.COMPACT, "", 0, 0, false);
        Index index = Index.empty(records::page).with(rowsWith(commit), this::storePage);
        Head head = new Head(
                commit.revision(),
                before.genus(),
                before.grids(),
                before.segments(),
                before.markers(),
                before.lastSegmentId(),
                before.lastMarkerId(),
                before.markerRevision(),
                commit.revision(),
                index);
        if (!records.store().commit(storeHead, batch.put(RecordStore.HEAD, RecordStore.seal(head.toBytes())))) {
            throw new MapException("the map is in use by another program");
        }
        return batch.deletes().size();
    }

    private List<Row> rowsWith(Commit commit) {
        Draft draft = new Draft(before.index());
        draft.put(Schema.key(Schema.HISTORY, commit.revision()), Schema.encode(commit));
        return draft.range(Key.first(0), Key.last(Byte.MAX_VALUE));
    }

    private long storePage(Page page) {
        long number = RecordStore.number(storeHead + 1, batch.puts().size());
        batch.put(RecordStore.pageName(number), RecordStore.seal(page.bytes()));
        return number;
    }
}
