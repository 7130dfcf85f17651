package cairn.render.ui;

import java.util.function.Predicate;

/** A box to type one line into. Its owner keeps it from frame to frame. */
public final class TextField implements Focus {
    private static final float PADDING = 8;

    private final LineEditor editor;
    private final boolean secret;
    private final String hint;
    private Font font = Font.BODY;
    private Predicate<KeyChord> keys = chord -> false;
    private Runnable onEnter = () -> {};
    private Runnable onBlur = () -> {};
    private float scrolled;

    private TextField(Clipboard clipboard, String hint, boolean secret) {
        this.editor = new LineEditor(clipboard, secret);
        this.hint = hint;
        this.secret = secret;
    }

    /** The hint shows while the field is empty. */
    public static TextField plain(Clipboard clipboard, String hint) {
        return new TextField(clipboard, hint, false);
    }

    public static TextField secret(Clipboard clipboard, String hint) {
        return new TextField(clipboard, hint, true);
    }

    public void setFont(Font font) {
        this.font = font;
    }

    /** Offers each key to the owner first, who returns whether it used it. */
    public void onKey(Predicate<KeyChord> handler) {
        keys = handler;
    }

    public void onEnter(Runnable action) {
        onEnter = action;
    }

    public void onBlur(Runnable action) {
        onBlur = action;
    }

    public String text() {
        return editor.text();
    }

    public void setText(String text) {
        editor.selectAll();
        editor.insert(text);
    }

    public void selectAll() {
        editor.selectAll();
    }

    @Override
    public boolean key(KeyChord chord) {
        if (chord.isEnter()) {
            onEnter.run();
            return true;
        }
        return keys.test(chord) || editor.key(chord);
    }

    @Override
    public void typed(int codePoint) {
        editor.insert(Character.toString(codePoint));
    }

    @Override
    public void blur() {
        onBlur.run();
    }

    public void draw(Ui ui, Box box) {
        Canvas canvas = ui.canvas();
        boolean focused = ui.router().showFocus(this);
        canvas.fill(box, Theme.CONTROL_RADIUS, Theme.WELL);
        canvas.outline(box, Theme.CONTROL_RADIUS, 1, focused ? Theme.ACCENT : Theme.EDGE);
        Box inner = box.inset(PADDING, 5);
        float caret = widthTo(canvas, editor.caret());
        float hidden = Math.max(0, widthTo(canvas, text().length()) - inner.width());
        scrolled = focused ? Math.min(Math.max(scrolled, caret - inner.width()), Math.min(caret, hidden)) : 0;
        float start = inner.x() - scrolled;
        ui.clipped(box.inset(PADDING - 2, 0), () -> {
            if (focused) {
                drawSelection(canvas, start, inner);
            }
            boolean empty = text().isEmpty();
            canvas.text(
                    empty ? start + 3 : start,
                    box.centreY(),
                    empty ? hint : shown(),
                    font,
                    empty ? Theme.FAINT : Theme.TEXT);
        });
        ui.region(box, caretPlacer(ui, start));
    }

    private void drawSelection(Canvas canvas, float start, Box inner) {
        float from = widthTo(canvas, editor.selectionStart());
        float width = widthTo(canvas, editor.selectionEnd()) - from;
        int color = width > 0 ? Theme.faded(Theme.ACCENT, 0.4f) : Theme.ACCENT;
        canvas.fill(new Box(start + from, inner.y(), Math.max(width, 1.5f), inner.height()), 0, color);
    }

    private PointerTarget caretPlacer(Ui ui, float start) {
        return new PointerTarget() {
            @Override
            public boolean press(float x, float y, Press press) {
                ui.router().focus(TextField.this);
                editor.moveTo(indexAt(x), press.extending());
                return true;
            }

            @Override
            public void drag(float x, float y) {
                editor.moveTo(indexAt(x), true);
            }

            private int indexAt(float x) {
                return Text.fitting(ui.canvas(), shown(), font, x - start + font.size() / 4);
            }
        };
    }

    private String shown() {
        return secret ? "•".repeat(text().length()) : text();
    }

    private float widthTo(Canvas canvas, int index) {
        return canvas.width(shown().substring(0, index), font);
    }
}
