package cairn.render.object;

import static org.lwjgl.opengl.GL33C.*;

import cairn.render.camera.Projection;
import cairn.render.gl.DrawCounter;
import cairn.render.gl.Instances;
import cairn.render.gl.Mesh;
import cairn.render.gl.Program;
import cairn.render.gl.Texture;

/** Draws soft shadows into a texture seen from above, which is then laid over the ground, so they follow every slope. */
final class ShadowPass implements AutoCloseable {
    static final int TEXELS = 1024;

    private final Program program = new Program(ShadowPass.class, "shadow");
    private final Mesh blot = Mesh.square(1);
    private final Texture texture = new Texture(Texture.Format.SHADE, TEXELS, TEXELS);
    private final int framebuffer = glGenFramebuffers();

    Texture draw(Instances casters, Projection view, DrawCounter counter) {
        int frame = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        texture.attach();
        glViewport(0, 0, TEXELS, TEXELS);
        glClearBufferfv(GL_COLOR, 0, new float[4]);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        program.use(view);
        blot.draw(casters, counter);
        glDisable(GL_BLEND);
        glBindFramebuffer(GL_FRAMEBUFFER, frame);
        glViewport(0, 0, view.width(), view.height());
        return texture;
    }

    @Override
    public void close() {
        program.close();
        blot.close();
        glDeleteFramebuffers(framebuffer);
        texture.close();
    }
}
