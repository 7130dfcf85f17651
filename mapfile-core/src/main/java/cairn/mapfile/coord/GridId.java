package cairn.mapfile.coord;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The server's name for a grid: the same for every player of a world, for ever. 0 names no grid. */
public record GridId(long value) {
    /** Sixteen hex digits. */
    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GridId that && value == that.value;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(value);
    }
}
