package cairn.mapfile.internal.schema;

import cairn.mapfile.GridEntry;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;

/** A grid's row in the index: its {@link GridEntry}, and where its content is. */
public record StoredGrid(GridId id, SegmentGrid at, GridVersion version) {
    private static final int BYTES = 65;

    static StoredGrid read(SegmentGrid at, ByteReader in) {
        return new StoredGrid(new GridId(in.i64()), at, GridVersion.read(in));
    }

    public byte[] toBytes() {
        return version.write(new ByteWriter(BYTES).i64(id.value())).toByteArray();
    }

    public GridContent content() {
        return version.content();
    }

    public long fingerprint() {
        return content().fingerprint();
    }

    public long record() {
        return content().record();
    }

    public long time() {
        return version.time();
    }

    public long revision() {
        return version.revision();
    }

    public StoredGrid movedTo(SegmentGrid elsewhere) {
        return new StoredGrid(id, elsewhere, version);
    }

    public GridEntry toEntry() {
        return new GridEntry(
                id,
                at,
                time(),
                fingerprint(),
                revision(),
                version.arrived(),
                version.played() != GridVersion.Played.NEVER);
    }
}
