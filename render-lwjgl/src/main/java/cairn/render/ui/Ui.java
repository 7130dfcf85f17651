package cairn.render.ui;

import java.util.function.DoubleConsumer;

/** One frame of the panels: each call draws a widget and tells the {@link InputRouter} what it does. */
public final class Ui {

    private final Canvas canvas;
    private final InputRouter router;
    private final Box screen;
    private Box clip;
    private String tip = "";

    public Ui(Canvas canvas, InputRouter router) {
        this.canvas = canvas;
        this.router = router;
        this.screen = new Box(0, 0, canvas.width(), canvas.height());
        this.clip = screen;
        router.beginFrame();
    }

    /** Ends the frame, and returns whether it should be drawn once more to show what is under the pointer. */
    public boolean finish() {
        if (!tip.isEmpty() && !router.isDragging()) {
            String shown = Text.shorten(canvas, tip, Font.SMALL, screen.width() - 20);
            Box box = new Box(router.x() + 12, router.y() + 18, canvas.width(shown, Font.SMALL) + 16, 22)
                    .keptInside(screen);
            canvas.fill(box, Theme.CONTROL_RADIUS, Theme.WELL);
            canvas.outline(box, Theme.CONTROL_RADIUS, 1, Theme.EDGE);
            centred(box, shown, Font.SMALL, Theme.TEXT);
        }
        return router.endFrame();
    }

    public Canvas canvas() {
        return canvas;
    }

    public InputRouter router() {
        return router;
    }

    public Box screen() {
        return screen;
    }

    /** Draws a panel above those before it. The widgets that follow are on it, and no click goes through it. */
    public void panel(Box box, int color) {
        panel(box, color, () -> {});
    }

    void panel(Box box, int color, Runnable onPress) {
        canvas.shadow(box);
        canvas.fill(box, Theme.PANEL_RADIUS, color);
        canvas.outline(box, Theme.PANEL_RADIUS, 1, Theme.EDGE);
        router.addSurface(box, onPress);
    }

    /** An invisible panel over the whole screen, which keeps the pointer from everything drawn before it. */
    public void cover(Runnable onPress) {
        router.addSurface(screen, onPress);
    }

    public void clipped(Box box, Runnable drawing) {
        Box outer = clip;
        clip = outer.intersect(box);
        canvas.clip(clip);
        drawing.run();
        clip = outer;
        canvas.clip(clip);
    }

    public void region(Box box, PointerTarget target) {
        router.addRegion(box.intersect(clip), target);
    }

    /** Runs the action when the primary button goes down and up again inside the box. */
    public void onClick(Box box, Runnable action) {
        region(box, new PointerTarget() {
            @Override
            public boolean press(float x, float y, Press press) {
                return press.primary();
            }

            @Override
            public void release(float x, float y) {
                if (box.contains(x, y)) {
                    action.run();
                }
            }
        });
    }

    public boolean isHovered(Box box) {
        return router.isHovered(box.intersect(clip));
    }

    public void tip(Box box, String text) {
        if (isHovered(box)) {
            tip = text;
        }
    }

    public void label(Box box, String text, Font font, int color) {
        canvas.text(box.x(), box.centreY(), Text.shorten(canvas, text, font, box.width()), font, color);
    }

    public void centred(Box box, String text, Font font, int color) {
        String shown = Text.shorten(canvas, text, font, box.width());
        canvas.text(box.centreX() - canvas.width(shown, font) / 2, box.centreY(), shown, font, color);
    }

    /** Wraps text from the top of the box, as far as there is room. */
    public void paragraph(Box box, String text, Font font, int color) {
        Box line = box.top(font.lineHeight());
        for (String words : Text.wrap(canvas, text, font, box.width())) {
            if (line.endY() > box.endY() + 1) {
                break;
            }
            label(line, words, font, color);
            line = line.moved(0, line.height());
        }
    }

    public void button(Box box, String text, Runnable action) {
        control(box, Theme.CONTROL, action);
        centred(box.inset(4, 0), text, Font.BODY, Theme.TEXT);
    }

    /** A form's default button, in the accent colour. */
    public void mainButton(Box box, String text, Runnable action) {
        control(box, Theme.ACCENT, action);
        centred(box.inset(4, 0), text, Font.BOLD, Theme.WELL);
    }

    /** A button with no border that shows one symbol, and explains it in a tip. */
    public void symbolButton(Box box, String symbol, String explanation, Runnable action) {
        row(box, false, action);
        centred(box, symbol, Font.BODY, isHovered(box) ? Theme.TEXT : Theme.MUTED);
        tip(box, explanation);
    }

    /** One of several tabs, or a switch. */
    public void toggle(Box box, String text, boolean on, Runnable action) {
        row(box, on, action);
        centred(box.inset(4, 0), text, Font.BODY, on ? Theme.ACCENT : Theme.MUTED);
    }

    /** The background of something to choose from a list. */
    public void row(Box box, boolean chosen, Runnable action) {
        control(box, chosen ? Theme.CHOSEN : 0, action);
    }

    public void checkbox(Box box, String text, boolean checked, Runnable flip) {
        Box square = Box.around(box.x() + 8, box.centreY(), 16, 16);
        canvas.fill(square, 4, checked ? Theme.ACCENT : Theme.WELL);
        canvas.outline(square, 4, 1, isHovered(box) ? Theme.TEXT : checked ? Theme.ACCENT : Theme.FAINT);
        if (checked) {
            float x = square.x();
            float y = square.y();
            canvas.line(x + 4, y + 8.5f, x + 7, y + 11.5f, 2, Theme.WELL);
            canvas.line(x + 7, y + 11.5f, x + 12, y + 5, 2, Theme.WELL);
        }
        label(box.withoutLeft(24), text, Font.BODY, Theme.TEXT);
        onClick(box, flip);
    }

    /** Draws a key's name as on its cap, from the left of the box, and returns how wide that is. */
    public float keycap(Box box, String key) {
        Box cap = box.inset(0, box.height() / 2 - 9).left(keycapWidth(key));
        canvas.fill(cap, 4, Theme.CONTROL);
        canvas.outline(cap, 4, 1, Theme.EDGE);
        centred(cap, key, Font.SMALL, Theme.TEXT);
        return cap.width();
    }

    public float keycapWidth(String key) {
        return Math.max(18, canvas.width(key, Font.SMALL) + 10);
    }

    /** A value from 0 to 1. */
    public void slider(Box box, double value, DoubleConsumer onChange) {
        Box track = Box.around(box.centreX(), box.centreY(), box.width() - 16, 4);
        progress(track, value);
        canvas.disc(track.x() + (float) value * track.width(), track.centreY(), isHovered(box) ? 8 : 7, Theme.TEXT);
        region(
                box,
                PointerTarget.following((x, y) ->
                        onChange.accept(Math.max(0, Math.min(1, (x - track.x()) / track.width())))));
    }

    public void progress(Box box, double fraction) {
        canvas.fill(box, box.height() / 2, Theme.CONTROL);
        canvas.fill(box.left(Math.max(box.height(), (float) fraction * box.width())), box.height() / 2, Theme.ACCENT);
    }

    private void control(Box box, int color, Runnable action) {
        if (color != 0) {
            canvas.fill(box, Theme.CONTROL_RADIUS, color);
        }
        if (isHovered(box)) {
            canvas.fill(box, Theme.CONTROL_RADIUS, Theme.HOVER);
        }
        onClick(box, action);
    }
}
