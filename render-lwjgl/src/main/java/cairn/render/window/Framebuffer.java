package cairn.render.window;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/**
 * What frames are drawn into. A window has one too, rather than drawing straight to the screen, so that a screenshot
 * is the same with or without a display, and whether or not the window is covered.
 */
final class Framebuffer implements AutoCloseable {
    private final int width;
    private final int height;
    private final List<Integer> renderbuffers = new ArrayList<>();
    private final int drawn = glGenFramebuffers();
    private final int resolved = glGenFramebuffers();

    /** Takes that many samples for each pixel, to smooth edges; 0 for none. */
    Framebuffer(int width, int height, int samples) {
        this.width = width;
        this.height = height;
        attach(resolved, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
        attach(drawn, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
        attach(drawn, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new DisplayException("OpenGL cannot draw a frame of " + width + " by " + height + " pixels");
        }
    }

    private void attach(int framebuffer, int attachment, int format, int samples) {
        int renderbuffer = glGenRenderbuffers();
        renderbuffers.add(renderbuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }

    boolean hasSize(int otherWidth, int otherHeight) {
        return width == otherWidth && height == otherHeight;
    }

    void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, drawn);
        glViewport(0, 0, width, height);
    }

    void copyToWindow() {
        // Samples may only be resolved into the same format, which the window's need not be.
        copy(drawn, resolved);
        copy(resolved, 0);
    }

    Screenshot read() {
        copy(drawn, resolved);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
        IntBuffer pixels = MemoryUtil.memAllocInt(width * height);
        try {
            glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
            return new Screenshot(width, height, pixels);
        } finally {
            MemoryUtil.memFree(pixels);
            bind();
        }
    }

    private void copy(int from, int to) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(new int[] {drawn, resolved});
        renderbuffers.forEach(renderbuffer -> glDeleteRenderbuffers(renderbuffer));
    }
}
