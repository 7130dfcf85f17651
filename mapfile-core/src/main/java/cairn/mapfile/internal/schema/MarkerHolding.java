package cairn.mapfile.internal.schema;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.marker.MarkerId;

/**
 * That a source held a marker.
 *
 * @param source the source's {@linkplain Holding#sourceId id}
 * @param arrived when it first came from this source
 */
public record MarkerHolding(MarkerId marker, long source, long arrived) {
    static MarkerHolding read(Key key, ByteReader in) {
        return new MarkerHolding(new MarkerId(key.major()), key.minor(), in.i64());
    }

    public Key key() {
        return new Key(Schema.MARKER_HOLDINGS, marker.value(), source);
    }

    public byte[] toBytes() {
        return new ByteWriter(Long.BYTES).i64(arrived).toByteArray();
    }
}
