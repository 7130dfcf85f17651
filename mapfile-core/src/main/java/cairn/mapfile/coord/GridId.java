package cairn.mapfile.coord;

import java.util.HexFormat;

/** The server's name for a grid: the same for every player of a world, for ever. 0 names no grid. */
public record GridId(long value) {
    /** Sixteen hex digits. */
    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(value);
    }
}
