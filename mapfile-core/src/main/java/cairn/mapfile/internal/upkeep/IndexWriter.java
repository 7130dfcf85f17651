package cairn.mapfile.internal.upkeep;

import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.store.RecordPacker;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.store.Batch;
import java.util.List;

/** Writes a whole map's index afresh, with the checkpoint of the same rows. */
public final class IndexWriter {
    private IndexWriter() {}

    /**
     * Puts the pages, the checkpoint and the head in a batch.
     *
     * @param ticket the store's head after the batch
     * @param head all but its index is used
     * @param rows in order
     */
    public static void put(Batch batch, long ticket, Head head, List<Row> rows) {
        Journal.putCheckpoint(batch, head.revision(), rows, head.genus());
        try (RecordPacker packer = new RecordPacker()) {
            Index index = Index.empty(head.index().pages()).with(rows, page -> {
                long number = RecordStore.number(ticket, batch.puts().size());
                Seal.put(batch, RecordStore.pageName(number), packer.compress(page));
                return number;
            });
            Seal.put(batch, RecordStore.HEAD, head.withIndex(index).toBytes());
        }
    }
}
