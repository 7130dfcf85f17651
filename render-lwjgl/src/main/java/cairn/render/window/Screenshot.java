package cairn.render.window;

import cairn.mapfile.internal.file.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** A copy of one frame. Immutable, so any thread may save it. */
public final class Screenshot {
    private static final int CHANNELS = 3;

    private final int width;
    private final int height;
    private final int[] rgb;

    /** Takes pixels as OpenGL reads them, from the bottom row up. */
    Screenshot(int width, int height, IntBuffer bottomUp) {
        this.width = width;
        this.height = height;
        this.rgb = new int[width * height];
        for (int y = 0; y < height; y++) {
            bottomUp.get((height - 1 - y) * width, rgb, y * width, width);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixel that far from the top left corner, as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        return rgb[x + width * y] & 0xffffff;
    }

    /** Writes a PNG file, whole or not at all. This blocks: keep it off the UI thread. */
    public void save(Path file) throws IOException {
        try (AtomicFile out = AtomicFile.replacing(file)) {
            out.write(toPng());
            out.commit();
        }
    }

    private byte[] toPng() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer samples = MemoryUtil.memAlloc(rgb.length * CHANNELS);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] chunk = new byte[size];
            STBIWriteCallback.getData(data, size).get(chunk);
            png.writeBytes(chunk);
        })) {
            for (int pixel : rgb) {
                samples.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel);
            }
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, CHANNELS, samples.flip(), 0)) {
                throw new IOException("not enough memory to encode the picture");
            }
        } finally {
            MemoryUtil.memFree(samples);
        }
        return png.toByteArray();
    }
}
