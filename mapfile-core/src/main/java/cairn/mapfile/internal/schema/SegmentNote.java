package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Key;
import org.jspecify.annotations.Nullable;

/**
 * What the keeper has said of a segment. The row outlives a join, so that both sides' names still find the ground.
 *
 * @param name empty if it has none
 * @param unrelated whether it came from a source that shared no grid with the map, and so may be of another world
 */
public record SegmentNote(SegmentId segment, String name, boolean shared, boolean unrelated) {
    static SegmentNote read(Key key, ByteReader in) {
        return new SegmentNote(new SegmentId(key.major()), in.str(), in.u8() != 0, in.u8() != 0);
    }

    public SegmentNote withName(String other) {
        return new SegmentNote(segment, other, shared, unrelated);
    }

    public SegmentNote withShared(boolean other) {
        return new SegmentNote(segment, name, other, unrelated);
    }

    /** After that segment has been joined to this one. A mark needs both: sharing one must not give away the other. */
    public SegmentNote absorbing(SegmentNote other) {
        return new SegmentNote(
                segment, name.isEmpty() ? other.name : name, shared && other.shared, unrelated && other.unrelated);
    }

    public Key key() {
        return Schema.key(Schema.SEGMENT_NOTES, segment.value());
    }

    /** Null if it says nothing, and so needs no row. */
    public byte @Nullable [] toBytes() {
        return name.isEmpty() && !shared && !unrelated
                ? null
                : new ByteWriter()
                        .str(name)
                        .u8(shared ? 1 : 0)
                        .u8(unrelated ? 1 : 0)
                        .toByteArray();
    }
}
