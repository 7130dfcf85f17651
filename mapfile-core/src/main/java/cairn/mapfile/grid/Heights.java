package cairn.mapfile.grid;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.fault.MapException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The height of each tile's north-west corner, in world units. Immutable.
 *
 * <p>Heights stay in the steps that they came in: mostly one byte a tile, and never rounded.
 */
public final class Heights {
    /** How the heights are held. In the two stepped forms a height is {@code base + steps * step}, in floats. */
    public enum Form {
        FLAT(0),
        BYTES(1),
        SHORTS(2),
        FLOATS(4);

        private final int bytesPerTile;

        Form(int bytesPerTile) {
            this.bytesPerTile = bytesPerTile;
        }

        public int bytesPerTile() {
            return bytesPerTile;
        }
    }

    static final int MAX_BYTE_STEPS = 0xff;
    static final int MAX_STEPS = 0xffff;
    private static final VarHandle FLOATS =
            MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.LITTLE_ENDIAN);

    private final Form form;
    private final float base;
    private final float step;
    final byte[] data;

    Heights(Form form, float base, float step, byte[] data) {
        this.form = form;
        this.base = base;
        this.step = step;
        this.data = data;
        requireFinite(base + MAX_STEPS * step);
        for (int i = 0; form == Form.FLOATS && i < Grid.TILES; i++) {
            requireFinite(at(i));
        }
    }

    public static Heights flat(float height) {
        return new Heights(Form.FLAT, height, 0, new byte[0]);
    }

    /** Holds exactly these heights, in the smallest form that does. */
    public static Heights of(float[] heights) {
        checkArgument(heights.length == Grid.TILES, "a grid has %s heights", Grid.TILES);
        float lowest = heights[0];
        float highest = lowest;
        for (float height : heights) {
            requireFinite(height);
            lowest = height < lowest ? height : lowest;
            highest = height > highest ? height : highest;
        }
        if (lowest == highest) {
            return flat(lowest);
        }
        Heights stepped = inSteps(heights, lowest, highest, 1);
        if (stepped == null) {
            stepped = inSteps(heights, lowest, highest, smallestRise(heights));
        }
        return stepped != null ? stepped : inFloats(heights);
    }

    /** Copies the heights from the layout of {@link #data}. */
    public static Heights of(Form form, float base, float step, ByteBuffer data) {
        return new Heights(form, base, step, Samples.copy(data, Grid.TILES * form.bytesPerTile));
    }

    /** The heights {@code base + steps[i] * step}, each count from 0 to 65,535. */
    public static Heights ofSteps(float base, float step, int[] steps) {
        checkArgument(steps.length == Grid.TILES, "a grid has %s heights", Grid.TILES);
        int bits = 0;
        for (int count : steps) {
            bits |= count;
        }
        checkArgument(bits >= 0 && bits <= MAX_STEPS, "a count of steps is out of range");
        Form form = bits <= MAX_BYTE_STEPS ? Form.BYTES : Form.SHORTS;
        return new Heights(form, base, step, Samples.pack(steps, form.bytesPerTile));
    }

    private static @Nullable Heights inSteps(float[] heights, float lowest, float highest, float step) {
        if ((highest - lowest) / step > MAX_STEPS) {
            return null;
        }
        int[] steps = new int[Grid.TILES];
        float perUnit = 1 / step;
        for (int i = 0; i < Grid.TILES; i++) {
            steps[i] = (int) ((heights[i] - lowest) * perUnit + 0.5f);
            if (lowest + steps[i] * step != heights[i] || steps[i] > MAX_STEPS) {
                return null;
            }
        }
        return Float.isFinite(lowest + MAX_STEPS * step) ? ofSteps(lowest, step, steps) : null;
    }

    private static float smallestRise(float[] heights) {
        float smallest = Float.MAX_VALUE;
        for (int i = 1; i < Grid.TILES; i++) {
            float rise = Math.abs(heights[i] - heights[i - 1]);
            smallest = rise > 0 && rise < smallest ? rise : smallest;
        }
        return smallest;
    }

    static Heights inFloats(float[] heights) {
        ByteBuffer data = ByteBuffer.allocate(Grid.TILES * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(heights);
        return new Heights(Form.FLOATS, 0, 1, data.array());
    }

    private static void requireFinite(float height) {
        if (!Float.isFinite(height)) {
            throw new MapException("a height is not a number");
        }
    }

    /** The height at a tile's {@linkplain Grid#index index}. */
    public float at(int index) {
        return switch (form) {
            case FLAT -> base;
            case BYTES, SHORTS -> base + Samples.at(data, index) * step;
            case FLOATS -> (float) FLOATS.get(data, 4 * index);
        };
    }

    /** The least of the two by two heights whose first is at this index. */
    float leastOfBlock(int index) {
        int below = index + Grid.SIDE;
        if (form == Form.FLAT || form == Form.FLOATS || step < 0) {
            return Math.min(Math.min(at(index), at(index + 1)), Math.min(at(below), at(below + 1)));
        }
        int upper = Math.min(Samples.at(data, index), Samples.at(data, index + 1));
        int lower = Math.min(Samples.at(data, below), Samples.at(data, below + 1));
        return base + Math.min(upper, lower) * step;
    }

    /** Copies out a run of heights, faster than {@link #at} gives them one by one. */
    public void copy(int from, float[] into, int to, int length) {
        if (form == Form.BYTES) {
            for (int i = 0; i < length; i++) {
                into[to + i] = base + (data[from + i] & 0xff) * step;
            }
        } else if (form == Form.FLAT) {
            Arrays.fill(into, to, to + length, base);
        } else {
            for (int i = 0; i < length; i++) {
                into[to + i] = at(from + i);
            }
        }
    }

    public float[] toArray() {
        float[] heights = new float[Grid.TILES];
        copy(0, heights, 0, Grid.TILES);
        return heights;
    }

    public Form form() {
        return form;
    }

    public float base() {
        return base;
    }

    public float step() {
        return step;
    }

    /** A read-only, little-endian view of the unsigned steps, or of the floats; empty when flat. */
    public ByteBuffer data() {
        return Samples.view(data);
    }

    /** Equal when every height is, whatever the forms. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Heights that)) {
            return false;
        }
        if (form == that.form && base == that.base && step == that.step && Arrays.equals(data, that.data)) {
            return true;
        }
        for (int i = 0; i < Grid.TILES; i++) {
            if (at(i) != that.at(i)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return 31 * (int) at(0) + (int) at(Grid.TILES / 2);
    }
}
