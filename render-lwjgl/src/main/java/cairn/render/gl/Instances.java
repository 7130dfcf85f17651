package cairn.render.gl;

import java.util.Arrays;

/** The numbers that tell each copy of a mesh from the others, gathered for one draw call. Needs no OpenGL. */
public final class Instances {
    private float[] floats = new float[256];
    private int size;

    public void clear() {
        size = 0;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Appends the next attribute of the current copy. */
    public void add(double a, double b, double c, double d) {
        if (size == floats.length) {
            floats = Arrays.copyOf(floats, 2 * size);
        }
        floats[size++] = (float) a;
        floats[size++] = (float) b;
        floats[size++] = (float) c;
        floats[size++] = (float) d;
    }

    float[] toArray() {
        return Arrays.copyOf(floats, size);
    }
}
