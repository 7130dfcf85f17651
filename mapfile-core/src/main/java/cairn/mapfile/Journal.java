package cairn.mapfile;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.marker.MarkerId;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The record that each commit leaves of what it changed. */
final class Journal {
    /** A reader further behind than this is quicker off starting again. */
    static final int MAX_COMMITS_READ = 1024;

    private Journal() {}

    static byte[] encode(Commit commit, List<SegmentGrid> grids, Set<MarkerId> markers, boolean segmentsJoined) {
        ByteWriter out = commit.write(new ByteWriter());
        if (Changes.areTooMany(grids, markers)) {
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

    static Commit commit(Records records, long revision) {
        return Commit.read(entry(records, revision));
    }

    static Changes changes(Records records, Head head, long since) {
        if (since > head.revision() || since < head.compactedAt() || head.revision() - since > MAX_COMMITS_READ) {
            return Changes.TOO_MANY;
        }
        Set<SegmentGrid> grids = new LinkedHashSet<>();
        Set<MarkerId> markers = new HashSet<>();
        boolean segmentsJoined = false;
        for (long revision = since + 1; revision <= head.revision(); revision++) {
            ByteReader in = entry(records, revision);
            Commit.read(in);
            if (in.u8() != 0 || Changes.areTooMany(grids, markers)) {
                return Changes.TOO_MANY;
            }
            segmentsJoined |= in.u8() != 0;
            for (int count = in.i32(); count > 0; count--) {
                grids.add(Schema.readCoordinate(in));
            }
            while (in.hasRemaining()) {
                markers.add(new MarkerId(in.i64()));
            }
        }
        return Changes.of(grids, markers, segmentsJoined);
    }

    private static ByteReader entry(Records records, long revision) {
        return new ByteReader(records.require(Records.journalName(revision)));
    }
}
