package cairn.mapfile.marker;

/** Names a marker within one map, through every edit and join. Never reused. */
public record MarkerId(long value) {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
