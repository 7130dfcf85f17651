package cairn.mapfile.coord;

import org.jspecify.annotations.Nullable;

/** Names a connected patch of ground within one map. Ids count up from 1 and are never reused. */
public record SegmentId(long value) {
    @Override
    public String toString() {
        return Long.toString(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SegmentId that && value == that.value;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(value);
    }
}
