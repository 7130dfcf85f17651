package cairn.mapfile.internal.upkeep;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.Progress;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Copies one state of a map, with all that undoes its history. Writers can go on meanwhile: they overwrite none of it. */
public final class Backup {
    private static final int RECORDS_PER_BATCH = 1024;

    private Backup() {}

    /** The copy's count of commits starts at the original's, so that it never reuses the number of a copied record. */
    public static void write(MapState map, Path file, Progress progress) {
        NewMapFile.write(file, map.storeHead(), target -> {
            copy(map, target, progress);
            return file;
        });
    }

    private static void copy(MapState map, ResCache target, Progress progress) {
        RecordStore records = map.storage().records();
        Head head = map.head();
        LiveRecords live = new LiveRecords(records, head, Long.MIN_VALUE);
        List<String> names = ImmutableList.copyOf(Iterables.concat(live.required(), live.wanted()));
        int done = 0;
        for (List<String> some : Lists.partition(names, RECORDS_PER_BATCH)) {
            records.store().prefetch(some);
            Batch batch = new Batch();
            for (String name : some) {
                Optional<byte[]> record =
                        live.required().contains(name) ? Optional.of(records.require(name)) : records.findWhole(name);
                record.ifPresent(bytes -> Seal.put(batch, name, bytes));
            }
            target.stage(batch);
            done += some.size();
            progress.advance((double) done / names.size());
        }
        Batch batch = new Batch().sync();
        long storeHead = target.head();
        IndexWriter.put(
                batch,
                storeHead + 1,
                head.at(head.revision(), live.past(head.revision())),
                head.index().rows());
        checkState(target.commit(storeHead, batch), "the copy has another writer");
    }
}
