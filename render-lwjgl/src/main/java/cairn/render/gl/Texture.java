package cairn.render.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** A two-dimensional texture that repeats. */
public final class Texture implements AutoCloseable {
    /** What a texel holds, and whether it is blended with its neighbours when it is read. */
    public enum Format {
        SHADE(GL_R8, GL_RED, GL_UNSIGNED_BYTE, GL_LINEAR),
        FINE_SHADE(GL_R16, GL_RED, GL_UNSIGNED_SHORT, GL_LINEAR),
        COLOR(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR),
        BYTE(GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, GL_NEAREST),
        TWO_INTS(GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, GL_NEAREST);

        private final int stored;
        private final int channels;
        private final int type;
        private final int filter;

        Format(int stored, int channels, int type, int filter) {
            this.stored = stored;
            this.channels = channels;
            this.type = type;
            this.filter = filter;
        }
    }

    private final int handle = glGenTextures();
    private final Format format;

    /** Its content is undefined until it is written. */
    public Texture(Format format, int width, int height) {
        this.format = format;
        bind();
        glTexImage2D(GL_TEXTURE_2D, 0, format.stored, width, height, 0, format.channels, format.type, 0L);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
    }

    /** Replaces a rectangle, whose rows are each a multiple of four bytes long. */
    public void write(int x, int y, int width, int height, ByteBuffer texels) {
        ByteBuffer offHeap = MemoryUtil.memAlloc(texels.remaining());
        try {
            bind();
            offHeap.put(texels).flip();
            glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, format.channels, format.type, offHeap);
        } finally {
            MemoryUtil.memFree(offHeap);
        }
    }

    /** Makes this what the bound framebuffer draws into. */
    public void attach() {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, handle, 0);
    }

    void bind() {
        glBindTexture(GL_TEXTURE_2D, handle);
    }

    @Override
    public void close() {
        glDeleteTextures(handle);
    }
}
