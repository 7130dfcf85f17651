package cairn.render.gl;

import static org.lwjgl.opengl.GL33C.*;

/** Triangles that are drawn many times in one call. Every attribute is a {@code vec4}: the vertex's, then the copy's. */
public final class Mesh implements AutoCloseable {
    private static final int ATTRIBUTE_FLOATS = 4;
    private static final int ATTRIBUTE_BYTES = ATTRIBUTE_FLOATS * Float.BYTES;

    private final int array = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int cornerBuffer = glGenBuffers();
    private final int instanceBuffer = glGenBuffers();
    private final int cornerCount;
    private final int instanceAttributes;

    /** Takes three {@code corners} for each triangle, as positions among the vertices. */
    public Mesh(float[] vertices, int vertexAttributes, int[] corners, int instanceAttributes) {
        this.cornerCount = corners.length;
        this.instanceAttributes = instanceAttributes;
        glBindVertexArray(array);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, cornerBuffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, corners, GL_STATIC_DRAW);
        layOut(vertexBuffer, 0, vertexAttributes, 0);
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
        layOut(instanceBuffer, vertexAttributes, instanceAttributes, 1);
        glBindVertexArray(0);
    }

    /** A square from -1 to 1 in x and y. */
    public static Mesh square(int instanceAttributes) {
        float[] vertices = {-1, -1, 0, 1, 1, -1, 0, 1, 1, 1, 0, 1, -1, 1, 0, 1};
        return new Mesh(vertices, 1, new int[] {0, 1, 2, 0, 2, 3}, instanceAttributes);
    }

    private static void layOut(int buffer, int first, int count, int divisor) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        for (int i = 0; i < count; i++) {
            glEnableVertexAttribArray(first + i);
            glVertexAttribPointer(
                    first + i, ATTRIBUTE_FLOATS, GL_FLOAT, false, count * ATTRIBUTE_BYTES, (long) i * ATTRIBUTE_BYTES);
            glVertexAttribDivisor(first + i, divisor);
        }
    }

    public void draw(Instances instances, DrawCounter counter) {
        if (instances.isEmpty()) {
            return;
        }
        float[] floats = instances.toArray();
        int copies = floats.length / (instanceAttributes * ATTRIBUTE_FLOATS);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
        glBufferData(GL_ARRAY_BUFFER, floats, GL_STREAM_DRAW);
        glDrawElementsInstanced(GL_TRIANGLES, cornerCount, GL_UNSIGNED_INT, 0, copies);
        glBindVertexArray(0);
        counter.addCall((long) copies * cornerCount / 3);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(new int[] {vertexBuffer, cornerBuffer, instanceBuffer});
    }
}
