package cairn.mapfile.coord;

/** Names a connected patch of ground within one map. Ids count up from 1 and are never reused. */
public record SegmentId(long value) {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
