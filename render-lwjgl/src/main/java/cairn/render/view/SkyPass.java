package cairn.render.view;

import static org.lwjgl.opengl.GL33C.*;

import cairn.render.camera.Projection;
import cairn.render.gl.DrawCounter;
import cairn.render.gl.Instances;
import cairn.render.gl.Mesh;
import cairn.render.gl.Program;

/** Fills whatever nothing else has been drawn on. */
final class SkyPass implements AutoCloseable {
    private final Program program = new Program(SkyPass.class, "sky");
    private final Mesh screen = Mesh.square(1);
    private final Instances once = new Instances();

    SkyPass() {
        once.add(0, 0, 0, 0);
    }

    void draw(Projection view, DrawCounter counter) {
        glDisable(GL_CULL_FACE);
        program.use(view);
        screen.draw(once, counter);
    }

    @Override
    public void close() {
        program.close();
        screen.close();
    }
}
