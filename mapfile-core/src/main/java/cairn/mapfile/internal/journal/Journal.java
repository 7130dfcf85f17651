package cairn.mapfile.internal.journal;

import cairn.mapfile.Changes;
import cairn.mapfile.Commit;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.marker.MarkerId;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The record that each commit leaves of what it changed. */
public final class Journal {
    /** A reader further behind than this is quicker off starting again. */
    public static final int MAX_COMMITS_READ = 1024;

    /** The most grids and markers that are listed as changed. */
    public static final int MAX_CHANGES_LISTED = 16_384;

    private static final Changes TOO_MANY = new Changes(true, List.of(), Set.of(), true);

    private Journal() {}

    public static byte[] encode(Commit commit, List<SegmentGrid> grids, Set<MarkerId> markers, boolean segmentsJoined) {
        ByteWriter out = new ByteWriter().bytes(Schema.encode(commit));
        if (areTooMany(grids, markers)) {
            return out.u8(1).u8(1).i32(0).toByteArray();
        }
        out.u8(0).u8(segmentsJoined ? 1 : 0).i32(grids.size());
        for (SegmentGrid at : grids) {
            Schema.write(out, at);
        }
        for (MarkerId id : markers) {
            out.i64(id.value());
        }
        return out.toByteArray();
    }

    public static Commit commit(RecordStore records, long revision) {
        return Schema.readCommit(entry(records, revision));
    }

    public static Changes changes(RecordStore records, Head head, long since) {
        if (since > head.revision() || since < head.compactedAt() || head.revision() - since > MAX_COMMITS_READ) {
            return TOO_MANY;
        }
        Set<SegmentGrid> grids = new LinkedHashSet<>();
        Set<MarkerId> markers = new HashSet<>();
        boolean segmentsJoined = false;
        for (long revision = since + 1; revision <= head.revision(); revision++) {
            ByteReader in = entry(records, revision);
            Schema.readCommit(in);
            if (in.u8() != 0 || areTooMany(grids, markers)) {
                return TOO_MANY;
            }
            segmentsJoined |= in.u8() != 0;
            for (int count = in.i32(); count > 0; count--) {
                grids.add(Schema.readCoordinate(in));
            }
            while (in.hasRemaining()) {
                markers.add(new MarkerId(in.i64()));
            }
        }
        return areTooMany(grids, markers) ? TOO_MANY : new Changes(false, List.copyOf(grids), markers, segmentsJoined);
    }

    private static ByteReader entry(RecordStore records, long revision) {
        return new ByteReader(records.require(RecordStore.journalName(revision)));
    }

    private static boolean areTooMany(Collection<SegmentGrid> grids, Set<MarkerId> markers) {
        return grids.size() + markers.size() > MAX_CHANGES_LISTED;
    }
}
