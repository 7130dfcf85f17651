package cairn.render.panel;

import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.Picture;
import java.util.ArrayList;
import java.util.List;

/** A canvas that keeps only what a test can read: the text, where it is, and the pictures. Every letter is equally wide. */
final class TextCanvas implements Canvas {
    record Label(String text, Box box) {}

    final List<Label> labels = new ArrayList<>();
    final List<Picture> pictures = new ArrayList<>();
    private Box screen = new Box(0, 0, 1, 1);
    private Box clip = screen;
    private float scale = 1;

    @Override
    public void begin(int pixelsWide, int pixelsHigh, float scale) {
        this.scale = scale;
        screen = new Box(0, 0, pixelsWide / scale, pixelsHigh / scale);
        clip = screen;
        labels.clear();
        pictures.clear();
    }

    @Override
    public void text(float x, float y, String text, Font font, int color) {
        if (!text.isEmpty() && clip.contains(x + 1, y)) {
            labels.add(new Label(text, new Box(x, y - font.size() / 2, width(text, font), font.size())));
        }
    }

    @Override
    public void picture(Picture picture, Box part, Box box) {
        pictures.add(picture);
    }

    @Override
    public float width(String text, Font font) {
        return text.length() * font.size() / 2;
    }

    @Override
    public void clip(Box box) {
        clip = box;
    }

    @Override
    public float width() {
        return screen.width();
    }

    @Override
    public float height() {
        return screen.height();
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public void end() {}

    @Override
    public void fill(Box box, float radius, int color) {}

    @Override
    public void gradient(Box box, int top, int bottom) {}

    @Override
    public void outline(Box box, float radius, float thickness, int color) {}

    @Override
    public void shadow(Box box) {}

    @Override
    public void line(float x1, float y1, float x2, float y2, float thickness, int color) {}

    @Override
    public void path(float thickness, int color, float... points) {}

    @Override
    public void disc(float x, float y, float radius, int color) {}

    @Override
    public void ring(float x, float y, float radiusX, float radiusY, float thickness, int color) {}

    @Override
    public void polygon(int color, float... corners) {}
}
