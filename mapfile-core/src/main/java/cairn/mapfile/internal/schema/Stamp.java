package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Sums up the ground under a zoom cell, so that the index alone can tell whether a built cell is current.
 *
 * <p>A sum can be kept up grid by grid, and comes back to its old value when the ground does. So nothing is ever
 * invalidated: a stored cell is used by exactly those snapshots whose stamp it carries.
 */
public record Stamp(long fingerprint, int grids) {
    public static final Stamp NONE = new Stamp(0, 0);

    public static Stamp of(StoredGrid entry) {
        long position =
                (long) entry.at().x() << 32 | Integer.toUnsignedLong(entry.at().y());
        return new Stamp(Fingerprint.mix(entry.fingerprint() + Fingerprint.mix(position)), 1);
    }

    /** Visits every level's cells from 1 up, each with the sum of the given stamps of level 1 that lie under it. */
    public static void rollUp(Map<CellKey, Stamp> levelOne, BiConsumer<CellKey, Stamp> visitor) {
        Map<CellKey, Stamp> level = levelOne;
        while (!level.isEmpty()) {
            Map<CellKey, Stamp> above = new HashMap<>();
            level.forEach((cell, stamp) -> {
                visitor.accept(cell, stamp);
                if (cell.level() < CellKey.MAX_LEVEL) {
                    above.merge(cell.parent(), stamp, Stamp::plus);
                }
            });
            level = above;
        }
    }

    public Stamp plus(Stamp other) {
        return new Stamp(fingerprint + other.fingerprint, grids + other.grids);
    }

    public Stamp negated() {
        return new Stamp(-fingerprint, -grids);
    }

    public static Stamp read(ByteReader in) {
        return new Stamp(in.i64(), in.i32());
    }

    public byte[] toBytes() {
        return new ByteWriter(Long.BYTES + Integer.BYTES)
                .i64(fingerprint)
                .i32(grids)
                .toByteArray();
    }
}
