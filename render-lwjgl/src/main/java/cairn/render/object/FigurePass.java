package cairn.render.object;

import static org.lwjgl.opengl.GL33C.*;

import cairn.render.camera.Projection;
import cairn.render.gl.DrawCounter;
import cairn.render.gl.Instances;
import cairn.render.gl.Mesh;
import cairn.render.gl.Program;
import cairn.render.object.model.Model;
import cairn.render.object.model.Shape;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The OpenGL side of the objects. */
final class FigurePass implements AutoCloseable {
    private static final int INSTANCE_ATTRIBUTES = 4;

    private final Program program = new Program(FigurePass.class, "figure");
    private final Map<Shape, Mesh> meshes = new EnumMap<>(Shape.class);

    /** All but the people. */
    void drawThings(Map<Shape, Instances> batches, Projection view, DrawCounter counter) {
        begin(view, false);
        batches.forEach((shape, copies) -> {
            if (shape != Shape.PERSON && !copies.isEmpty()) {
                meshOf(shape).draw(copies, counter);
            }
        });
    }

    private Mesh meshOf(Shape shape) {
        return meshes.computeIfAbsent(shape, first -> {
            int[] corners = IntStream.range(0, shape.model().vertexCount()).toArray();
            return new Mesh(shape.model().vertices(), Model.ATTRIBUTES, corners, INSTANCE_ATTRIBUTES);
        });
    }

    /** They come after everything else, so that a silhouette can show where something hides one. */
    void drawPeople(Instances people, Projection view, DrawCounter counter) {
        Mesh mesh = meshOf(Shape.PERSON);
        begin(view, true);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glDepthFunc(GL_GREATER);
        glDepthMask(false);
        mesh.draw(people, counter);
        glDepthMask(true);
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);
        begin(view, false);
        mesh.draw(people, counter);
    }

    private void begin(Projection view, boolean hidden) {
        glEnable(GL_CULL_FACE);
        program.use(view);
        program.set("hidden", hidden ? 1 : 0);
    }

    @Override
    public void close() {
        program.close();
        meshes.values().forEach(Mesh::close);
    }
}
