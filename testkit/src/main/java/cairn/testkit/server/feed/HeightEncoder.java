package cairn.testkit.server.feed;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.Optional;

/**
 * Heights as the wire carries them: in tiles, which the client multiplies by 11 in single precision.
 *
 * <p>That product cannot be every float, nor even every whole number. So stepped heights are counted from a base a few
 * steps lower where that makes them come out exact. Failing that, each is the nearest that can be sent, one bit off at most.
 */
final class HeightEncoder {
    private static final int FLAT = 0;
    private static final int BYTES = 1;
    private static final int SHORTS = 2;
    private static final int FLOATS = 3;
    private static final float SCALE = Tiles.WORLD_UNITS;
    private static final int BASES_TRIED = 16;

    private HeightEncoder() {}

    static ByteWriter of(Heights heights) {
        float[] values = heights.toArray();
        boolean flat = heights.form() == Heights.Form.FLAT;
        if (flat && SCALE * (values[0] / SCALE) == values[0]) {
            return new ByteWriter().u8(FLAT).f32(values[0] / SCALE);
        }
        float step = flat ? 1 : heights.step();
        for (int lower = 0; lower < BASES_TRIED && heights.form() != Heights.Form.FLOATS; lower++) {
            Optional<ByteWriter> exact = inSteps(values, (heights.base() - lower * step) / SCALE, step / SCALE);
            if (exact.isPresent()) {
                return exact.get();
            }
        }
        var out = new ByteWriter(1 + Float.BYTES * Grid.TILES).u8(FLOATS);
        for (float value : values) {
            out.f32(value / SCALE);
        }
        return out;
    }

    /** Empty unless the client's arithmetic gives back exactly these values. */
    private static Optional<ByteWriter> inSteps(float[] values, float wireBase, float wireStep) {
        float base = SCALE * wireBase;
        float step = SCALE * wireStep;
        var counts = new int[Grid.TILES];
        int highest = 0;
        for (int i = 0; i < counts.length; i++) {
            counts[i] = Math.round((values[i] - base) / step);
            if (counts[i] >>> Short.SIZE != 0 || base + counts[i] * step != values[i]) {
                return Optional.empty();
            }
            highest = Math.max(highest, counts[i]);
        }
        boolean wide = highest > 0xff;
        var out = new ByteWriter(2 * Grid.TILES)
                .u8(wide ? SHORTS : BYTES)
                .f32(wireBase)
                .f32(wireStep);
        for (int count : counts) {
            if (wide) {
                out.u16(count);
            } else {
                out.u8(count);
            }
        }
        return Optional.of(out);
    }
}
