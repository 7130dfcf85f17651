package cairn.mapfile.internal.journal;

import cairn.mapfile.Changes;
import cairn.mapfile.Commit;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.store.Batch;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * The record that each commit leaves: its {@link Commit}, a {@link Summary} and a {@link ChangeSet}. The checkpoint is
 * such a record too. It holds the whole map as of one revision, so that it and the later records say all that the index does.
 */
public final class Journal {
    /** A reader further behind than this is quicker off starting again. */
    public static final int MAX_COMMITS_READ = 1024;

    private static final Changes TOO_MANY = new Changes(true, List.of(), Set.of(), true);

    /** A whole record. */
    public record Entry(Commit commit, ChangeSet changes) {}

    private Journal() {}

    public static void put(Batch batch, Commit commit, Summary summary, ChangeSet changes) {
        Seal.put(batch, RecordStore.journalName(commit.revision()), encode(commit, summary, changes));
    }

    public static void putCheckpoint(Batch batch, long revision, List<Row> rows, String genus) {
        Commit commit = new Commit(revision, 0, Commit.Kind.COMPACT, "", 0, 0, false);
        Seal.put(batch, RecordStore.CHECKPOINT, encode(commit, Summary.TOO_MANY, ChangeSet.ofWholeMap(rows, genus)));
    }

    private static byte[] encode(Commit commit, Summary summary, ChangeSet changes) {
        ByteWriter out = new ByteWriter().bytes(Schema.encode(commit));
        summary.write(out);
        ChangeSetCodec.write(out, changes);
        return out.toByteArray();
    }

    public static Commit commit(RecordStore records, long revision) {
        return Schema.readCommit(new ByteReader(records.require(RecordStore.journalName(revision))));
    }

    public static Entry read(RecordStore records, String name) {
        ByteReader in = new ByteReader(records.require(name));
        Commit commit = Schema.readCommit(in);
        var unused = Summary.read(in);
        return new Entry(commit, ChangeSetCodec.read(in));
    }

    /** Visits the commits of one entry of the history, newest first. */
    public static void forEachCommit(RecordStore records, HistoryEntry entry, Consumer<Entry> visitor) {
        for (long revision = entry.revision(); revision != 0; ) {
            Entry read = read(records, RecordStore.journalName(revision));
            visitor.accept(read);
            revision = read.changes().earlier();
        }
    }

    public static Changes changes(RecordStore records, Head head, long since) {
        Summary all = summarise(records, head, since);
        return all.tooMany()
                ? TOO_MANY
                : new Changes(false, all.coordinates(), Set.copyOf(all.markers()), all.placesMoved());
    }

    /** Says that the records of these revisions, both included, are about to be read. */
    public static void prefetch(RecordStore records, long first, long last) {
        records.prefetch(LongStream.rangeClosed(first, last).mapToObj(RecordStore::journalName));
    }

    /** All the commits after that revision as one. */
    public static Summary summarise(RecordStore records, Head head, long since) {
        if (since > head.revision() || since < head.past().checkpoint() || head.revision() - since > MAX_COMMITS_READ) {
            return Summary.TOO_MANY;
        }
        prefetch(records, since + 1, head.revision());
        Set<SegmentGrid> coordinates = new LinkedHashSet<>();
        Set<MarkerId> markers = new HashSet<>();
        Set<GridId> grids = new HashSet<>();
        boolean placesMoved = false;
        for (long revision = since + 1; revision <= head.revision(); revision++) {
            ByteReader in = new ByteReader(records.require(RecordStore.journalName(revision)));
            var unused = Schema.readCommit(in);
            Summary summary = Summary.read(in);
            if (summary.tooMany() || coordinates.size() + markers.size() > Summary.LIMIT) {
                return Summary.TOO_MANY;
            }
            placesMoved |= summary.placesMoved();
            coordinates.addAll(summary.coordinates());
            markers.addAll(summary.markers());
            grids.addAll(summary.grids());
        }
        return Summary.of(placesMoved, List.copyOf(coordinates), markers, grids);
    }
}
