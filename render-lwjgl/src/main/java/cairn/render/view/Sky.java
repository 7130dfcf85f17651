package cairn.render.view;

import static org.lwjgl.opengl.GL33C.*;

import cairn.render.camera.Projection;
import cairn.render.gl.Instances;
import cairn.render.gl.Mesh;
import cairn.render.gl.Program;
import cairn.render.gl.Tally;

/** Fills whatever nothing else has been drawn on. */
final class Sky implements AutoCloseable {
    private final Program program = new Program(Sky.class, "sky");
    private final Mesh screen = Mesh.square(1);
    private final Instances once = new Instances();

    Sky() {
        once.add(0, 0, 0, 0);
    }

    void draw(Projection view, Tally tally) {
        glDisable(GL_CULL_FACE);
        program.use(view);
        screen.draw(once, tally);
    }

    @Override
    public void close() {
        program.close();
        screen.close();
    }
}
