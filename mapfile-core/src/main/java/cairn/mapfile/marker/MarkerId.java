package cairn.mapfile.marker;

import org.jspecify.annotations.Nullable;

/** Names a marker within one map, through every edit and join. Never reused. */
public record MarkerId(long value) {
    @Override
    public String toString() {
        return Long.toString(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MarkerId that && value == that.value;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(value);
    }
}
