package cairn.render.gl;

import static org.lwjgl.opengl.GL33C.*;

import cairn.mapfile.internal.file.Bundled;
import cairn.render.camera.Point;
import cairn.render.camera.Projection;
import java.util.HashMap;
import java.util.Map;

/** A vertex and a fragment shader, each compiled after {@code world.glsl}, which holds what they all share. */
public final class Program implements AutoCloseable {
    private final int handle = glCreateProgram();
    private final Map<String, Integer> uniforms = new HashMap<>();

    /** Loads {@code name.vert} and {@code name.frag} from beside a class. */
    public Program(Class<?> owner, String name) {
        attach(GL_VERTEX_SHADER, owner, name + ".vert");
        attach(GL_FRAGMENT_SHADER, owner, name + ".frag");
        glLinkProgram(handle);
        if (glGetProgrami(handle, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException("cannot link " + name + ": " + glGetProgramInfoLog(handle));
        }
    }

    private void attach(int type, Class<?> owner, String file) {
        int shader = glCreateShader(type);
        glShaderSource(shader, Bundled.text(Program.class, "world.glsl"), "#line 1\n", Bundled.text(owner, file));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException("cannot compile " + file + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(handle, shader);
        glDeleteShader(shader);
    }

    /** Makes this the program that draws, from that point of view. */
    public void use(Projection view) {
        Point centre = view.pose().centre();
        Point eye = view.eye();
        glUseProgram(handle);
        glUniformMatrix4fv(uniform("projection"), false, view.matrix());
        set("centre", centre.x() - eye.x(), centre.y() - eye.y(), centre.z() - eye.z());
        set("reach", view.pose().reach());
    }

    public void set(String name, double value) {
        glUniform1f(uniform(name), (float) value);
    }

    public void set(String name, double x, double y, double z) {
        glUniform3f(uniform(name), (float) x, (float) y, (float) z);
    }

    /** Has a sampler read a texture, through a texture unit that no other sampler of this program uses. */
    public void set(String name, int unit, Texture texture) {
        glActiveTexture(GL_TEXTURE0 + unit);
        texture.bind();
        glActiveTexture(GL_TEXTURE0);
        glUniform1i(uniform(name), unit);
    }

    private int uniform(String name) {
        return uniforms.computeIfAbsent(name, key -> glGetUniformLocation(handle, key));
    }

    @Override
    public void close() {
        glDeleteProgram(handle);
    }
}
