package cairn.render.terrain;

import cairn.render.gl.Mesh;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/**
 * The one mesh that all ground is drawn with: a square of quads, and a skirt hanging from each edge to hide the gap to a
 * neighbour of another level. A vertex is its column, its row, and for the hem of a skirt the number of its edge from 1 to
 * 4: west, east, north, south.
 */
final class PatchMesh {
    static final int QUADS = 25;

    private static final int INSTANCE_ATTRIBUTES = 4;
    private static final int LINES = QUADS + 1;

    private PatchMesh() {}

    /** The height of a quad's two triangles, which meet on the diagonal from north-west to south-east. */
    static double heightInQuad(
            double northWest, double northEast, double southWest, double southEast, double across, double down) {
        return across > down
                ? northWest + (northEast - northWest) * across + (southEast - northEast) * down
                : northWest + (southEast - southWest) * across + (southWest - northWest) * down;
    }

    static Mesh create() {
        List<Float> vertices = new ArrayList<>();
        List<Integer> corners = new ArrayList<>();
        for (int i = 0; i < LINES * LINES; i++) {
            addVertex(vertices, i, 0);
            if (i % LINES < QUADS && i / LINES < QUADS) {
                addQuad(corners, i, i + 1, i + LINES + 1, i + LINES);
            }
        }
        addSkirt(vertices, corners, 1, 0, LINES);
        addSkirt(vertices, corners, 2, QUADS, LINES);
        addSkirt(vertices, corners, 3, 0, 1);
        addSkirt(vertices, corners, 4, QUADS * LINES, 1);
        return new Mesh(Floats.toArray(vertices), 1, Ints.toArray(corners), INSTANCE_ATTRIBUTES);
    }

    private static void addSkirt(List<Float> vertices, List<Integer> corners, int edge, int first, int stride) {
        for (int i = 0; i < LINES; i++) {
            int top = first + i * stride;
            int hem = vertices.size() / 4;
            addVertex(vertices, top, edge);
            if (i < QUADS) {
                addQuad(corners, top, top + stride, hem + 1, hem);
            }
        }
    }

    private static void addVertex(List<Float> vertices, int index, int edge) {
        int row = index / LINES;
        vertices.addAll(Floats.asList(index % LINES, row, edge, 0));
    }

    private static void addQuad(List<Integer> corners, int a, int b, int c, int d) {
        corners.addAll(List.of(a, b, c, a, c, d));
    }
}
