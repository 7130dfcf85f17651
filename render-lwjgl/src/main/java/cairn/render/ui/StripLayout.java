package cairn.render.ui;

/** Cuts strips off the sides of a box, leaving a gap after each. */
public final class StripLayout {
    private final float gap;
    private Box rest;

    public StripLayout(Box whole, float gap) {
        this.rest = whole;
        this.gap = gap;
    }

    public Box top(float size) {
        Box strip = rest.top(size);
        rest = rest.withoutTop(size + gap);
        return strip;
    }

    public Box bottom(float size) {
        Box strip = rest.bottom(size);
        rest = rest.withoutBottom(size + gap);
        return strip;
    }

    public Box left(float size) {
        Box strip = rest.left(size);
        rest = rest.withoutLeft(size + gap);
        return strip;
    }

    public Box right(float size) {
        Box strip = rest.right(size);
        rest = rest.withoutRight(size + gap);
        return strip;
    }

    public Box rest() {
        return rest;
    }
}
