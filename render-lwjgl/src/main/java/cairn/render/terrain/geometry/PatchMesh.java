package cairn.render.terrain.geometry;

import cairn.render.gl.Mesh;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/**
 * The one mesh that all ground is drawn with: a square of quads, and a skirt hanging from each edge to hide the gap to a
 * neighbour of another level.
 *
 * <p>Each quad has four vertices of its own, so that the shader can fold it on whichever diagonal is nearer level. With one
 * diagonal for all, half of all cliffs come out as saw teeth. A vertex is its quad's column and row, its corner clockwise
 * from the north-west, and a role: 0 for the surface, -1 for the top of a skirt, and for its bottom 1 to 4: west, east, north,
 * south.
 */
public final class PatchMesh {
    public static final int QUADS = 25;

    private static final int INSTANCE_ATTRIBUTES = 4;
    private static final int CORNERS = 4;
    private static final int VERTEX_FLOATS = 4;

    private final List<Float> vertices = new ArrayList<>();
    private final List<Integer> triangles = new ArrayList<>();

    private PatchMesh() {}

    public static Mesh create() {
        PatchMesh mesh = new PatchMesh();
        for (int i = 0; i < QUADS * QUADS; i++) {
            int[] quad = new int[CORNERS];
            for (int corner = 0; corner < CORNERS; corner++) {
                quad[corner] = mesh.addVertex(i % QUADS, i / QUADS, corner, 0);
            }
            mesh.addQuad(quad[0], quad[1], quad[2], quad[3]);
        }
        mesh.addSkirt(1, 0, 0, 0, 1);
        mesh.addSkirt(2, QUADS, 0, 0, 1);
        mesh.addSkirt(3, 0, 0, 1, 0);
        mesh.addSkirt(4, 0, QUADS, 1, 0);
        return new Mesh(Floats.toArray(mesh.vertices), 1, Ints.toArray(mesh.triangles), INSTANCE_ATTRIBUTES);
    }

    private void addSkirt(int edge, int column, int row, int dx, int dy) {
        for (int i = 0; i <= QUADS; i++) {
            int top = addVertex(column + i * dx, row + i * dy, 0, -1);
            int bottom = addVertex(column + i * dx, row + i * dy, 0, edge);
            if (i < QUADS) {
                addQuad(top, top + 2, bottom + 2, bottom);
            }
        }
    }

    private int addVertex(int column, int row, int corner, int role) {
        vertices.addAll(Floats.asList(column, row, corner, role));
        return vertices.size() / VERTEX_FLOATS - 1;
    }

    private void addQuad(int a, int b, int c, int d) {
        triangles.addAll(List.of(a, b, c, a, c, d));
    }
}
