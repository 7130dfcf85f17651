package cairn.render.ui;

import static org.lwjgl.nanovg.NanoVG.*;
import static org.lwjgl.nanovg.NanoVGGL3.NVG_ANTIALIAS;
import static org.lwjgl.nanovg.NanoVGGL3.nvgCreate;
import static org.lwjgl.nanovg.NanoVGGL3.nvgDelete;
import static org.lwjgl.opengl.GL33C.glViewport;

import cairn.mapfile.internal.file.Bundled;
import cairn.mapfile.internal.text.Truncation;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;
import org.lwjgl.system.MemoryUtil;

/**
 * The canvas on NanoVG, drawing into the framebuffer that is bound. It fills only convex shapes, so it needs no stencil
 * buffer. Use and close it with the OpenGL context current that it was created in.
 */
public final class NanoCanvas implements Canvas, AutoCloseable {
    private record Label(String text, Font font) {}

    private static final int MOST_TEXTURES = 1024;
    private static final int MOST_WIDTHS = 8192;
    private static final float SHADOW_BLUR = 14;

    private final long vg;
    private final NVGColor first = NVGColor.create();
    private final NVGColor second = NVGColor.create();
    private final NVGPaint paint = NVGPaint.create();
    private final Map<Font, Integer> faces = new EnumMap<>(Font.class);
    private final Cache<Label, Float> widths = Caffeine.newBuilder()
            .maximumSize(MOST_WIDTHS)
            .executor(Runnable::run)
            .build();

    /** Evicted textures are deleted once the frame has ended, since its queued draw calls may use them. */
    private final Queue<Integer> evictedTextures = new ArrayDeque<>();

    private final Cache<Picture, Integer> textures = Caffeine.newBuilder()
            .maximumSize(MOST_TEXTURES)
            .executor(Runnable::run)
            .<Picture, Integer>evictionListener((picture, texture, cause) -> evictedTextures.add(texture))
            .build();

    private float width;
    private float height;
    private float scale = 1;

    private NanoCanvas(long vg) {
        this.vg = vg;
        Map<String, Integer> loaded = new HashMap<>();
        for (Font font : Font.values()) {
            faces.put(font, loaded.computeIfAbsent(font.face(), this::loadFace));
        }
    }

    public static NanoCanvas create() {
        long vg = nvgCreate(NVG_ANTIALIAS);
        if (vg == MemoryUtil.NULL) {
            throw new IllegalStateException("this OpenGL driver cannot draw the panels");
        }
        return new NanoCanvas(vg);
    }

    private int loadFace(String face) {
        byte[] file = Bundled.bytes(NanoCanvas.class, "dejavu/" + face + ".ttf");
        return nvgCreateFontMem(vg, face, offHeap(file), /* freeData= */ true);
    }

    @Override
    public void begin(int pixelsWide, int pixelsHigh, float scale) {
        if (scale != this.scale) {
            widths.invalidateAll();
        }
        this.scale = scale;
        width = pixelsWide / scale;
        height = pixelsHigh / scale;
        glViewport(0, 0, pixelsWide, pixelsHigh);
        nvgBeginFrame(vg, width, height, scale);
        nvgTextAlign(vg, NVG_ALIGN_LEFT | NVG_ALIGN_MIDDLE);
        nvgLineCap(vg, NVG_ROUND);
    }

    @Override
    public void end() {
        nvgEndFrame(vg);
        while (!evictedTextures.isEmpty()) {
            nvgDeleteImage(vg, evictedTextures.remove());
        }
    }

    @Override
    public float width() {
        return width;
    }

    @Override
    public float height() {
        return height;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public void fill(Box box, float radius, int color) {
        trace(snap(box), radius);
        fillWith(color);
    }

    @Override
    public void gradient(Box box, int top, int bottom) {
        trace(box, 0);
        fillWith(nvgLinearGradient(vg, 0, box.y(), 0, box.endY(), set(first, top), set(second, bottom), paint));
    }

    @Override
    public void outline(Box box, float radius, float thickness, int color) {
        float wholePixels = Math.max(1 / scale, snap(thickness));
        trace(snap(box).inset(wholePixels / 2), radius);
        stroke(wholePixels, color);
    }

    @Override
    public void shadow(Box box) {
        Box cast = box.moved(0, 3);
        set(first, 0x60000000);
        set(second, 0);
        nvgBoxGradient(vg, cast.x(), cast.y(), cast.width(), cast.height(), 8, SHADOW_BLUR, first, second, paint);
        trace(cast.inset(-SHADOW_BLUR), 0);
        fillWith(paint);
    }

    @Override
    public void line(float x1, float y1, float x2, float y2, float thickness, int color) {
        path(thickness, color, x1, y1, x2, y2);
    }

    @Override
    public void path(float thickness, int color, float... points) {
        nvgBeginPath(vg);
        for (int i = 0; i + 1 < points.length; i += 2) {
            if (Float.isNaN(points[i])) {
                continue;
            }
            if (i == 0 || Float.isNaN(points[i - 2])) {
                nvgMoveTo(vg, points[i], points[i + 1]);
            } else {
                nvgLineTo(vg, points[i], points[i + 1]);
            }
        }
        stroke(thickness, color);
    }

    @Override
    public void disc(float x, float y, float radius, int color) {
        nvgBeginPath(vg);
        nvgCircle(vg, x, y, radius);
        fillWith(color);
    }

    @Override
    public void ring(float x, float y, float radiusX, float radiusY, float thickness, int color) {
        nvgBeginPath(vg);
        nvgEllipse(vg, x, y, radiusX, radiusY);
        stroke(thickness, color);
    }

    @Override
    public void polygon(int color, float... corners) {
        nvgBeginPath(vg);
        nvgMoveTo(vg, corners[0], corners[1]);
        for (int i = 2; i + 1 < corners.length; i += 2) {
            nvgLineTo(vg, corners[i], corners[i + 1]);
        }
        nvgClosePath(vg);
        fillWith(color);
    }

    @Override
    public void picture(Picture picture, Box part, Box box) {
        Box onPixels = snap(box);
        float zoomX = onPixels.width() / part.width();
        float zoomY = onPixels.height() / part.height();
        nvgImagePattern(
                vg,
                onPixels.x() - part.x() * zoomX,
                onPixels.y() - part.y() * zoomY,
                picture.width() * zoomX,
                picture.height() * zoomY,
                /* angle= */ 0,
                textures.get(picture, this::upload),
                /* alpha= */ 1,
                paint);
        trace(onPixels, 0);
        // A feathered edge would show as a seam between two cells of a map.
        nvgShapeAntiAlias(vg, false);
        fillWith(paint);
        nvgShapeAntiAlias(vg, true);
    }

    private int upload(Picture picture) {
        ByteBuffer pixels = offHeap(picture.premultipliedRgba());
        int flags = NVG_IMAGE_PREMULTIPLIED | (picture.isSmooth() ? NVG_IMAGE_GENERATE_MIPMAPS : NVG_IMAGE_NEAREST);
        int texture = nvgCreateImageRGBA(vg, picture.width(), picture.height(), flags, pixels);
        MemoryUtil.memFree(pixels);
        return texture;
    }

    @Override
    public void text(float x, float y, String text, Font font, int color) {
        if (!text.isEmpty()) {
            use(font);
            nvgFillColor(vg, set(first, color));
            // The middle of the font lies below the middle of its letters.
            nvgText(vg, snap(x), snap(y + font.size() * 0.06f), drawable(text));
        }
    }

    @Override
    public float width(String text, Font font) {
        return text.isEmpty() ? 0 : widths.get(new Label(text, font), this::measure);
    }

    private float measure(Label label) {
        use(label.font());
        return nvgTextBounds(vg, 0, 0, drawable(label.text()), (FloatBuffer) null);
    }

    /** LWJGL encodes text on a stack of 64 KB, and no screen has room for a line that would overflow it. */
    private static String drawable(String text) {
        return Truncation.cut(text, 2000);
    }

    @Override
    public void clip(Box box) {
        Box onPixels = snap(box);
        nvgScissor(vg, onPixels.x(), onPixels.y(), onPixels.width(), onPixels.height());
    }

    @Override
    public void close() {
        nvgDelete(vg);
    }

    private void use(Font font) {
        nvgFontFaceId(vg, faces.getOrDefault(font, 0));
        nvgFontSize(vg, font.size());
    }

    private void trace(Box box, float radius) {
        nvgBeginPath(vg);
        nvgRoundedRect(vg, box.x(), box.y(), box.width(), box.height(), radius);
    }

    private void fillWith(int color) {
        nvgFillColor(vg, set(first, color));
        nvgFill(vg);
    }

    private void fillWith(NVGPaint pattern) {
        nvgFillPaint(vg, pattern);
        nvgFill(vg);
    }

    private void stroke(float thickness, int color) {
        nvgStrokeWidth(vg, thickness);
        nvgStrokeColor(vg, set(first, color));
        nvgStroke(vg);
    }

    private float snap(float points) {
        return Math.round(points * scale) / scale;
    }

    private Box snap(Box box) {
        float x = snap(box.x());
        float y = snap(box.y());
        return new Box(x, y, snap(box.endX()) - x, snap(box.endY()) - y);
    }

    private static NVGColor set(NVGColor target, int argb) {
        return target.a((argb >>> 24) / 255f)
                .r((argb >> 16 & 0xFF) / 255f)
                .g((argb >> 8 & 0xFF) / 255f)
                .b((argb & 0xFF) / 255f);
    }

    private static ByteBuffer offHeap(byte[] bytes) {
        return MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
    }
}
