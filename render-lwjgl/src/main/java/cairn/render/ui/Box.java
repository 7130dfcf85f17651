package cairn.render.ui;

/** A rectangle in UI points, with y growing downwards. Panels are laid out by cutting strips off boxes. */
public record Box(float x, float y, float width, float height) {
    public static Box around(float centreX, float centreY, float width, float height) {
        return new Box(centreX - width / 2, centreY - height / 2, width, height);
    }

    public float endX() {
        return x + width;
    }

    public float endY() {
        return y + height;
    }

    public float centreX() {
        return x + width / 2;
    }

    public float centreY() {
        return y + height / 2;
    }

    public boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX < endX() && pointY >= y && pointY < endY();
    }

    public boolean overlaps(Box other) {
        return x < other.endX() && other.x < endX() && y < other.endY() && other.y < endY();
    }

    Box intersect(Box other) {
        float left = Math.max(x, other.x);
        float top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.max(0, Math.min(endX(), other.endX()) - left),
                Math.max(0, Math.min(endY(), other.endY()) - top));
    }

    /** This box, shrunk and moved no more than it takes to lie within {@code bounds}. */
    public Box keptInside(Box bounds) {
        float keptWidth = Math.min(width, bounds.width);
        float keptHeight = Math.min(height, bounds.height);
        return new Box(
                Math.max(bounds.x, Math.min(x, bounds.endX() - keptWidth)),
                Math.max(bounds.y, Math.min(y, bounds.endY() - keptHeight)),
                keptWidth,
                keptHeight);
    }

    public Box moved(float dx, float dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    public Box inset(float margin) {
        return inset(margin, margin);
    }

    public Box inset(float sides, float topAndBottom) {
        return new Box(x + sides, y + topAndBottom, width - 2 * sides, height - 2 * topAndBottom);
    }

    public Box top(float size) {
        return new Box(x, y, width, size);
    }

    public Box bottom(float size) {
        return new Box(x, endY() - size, width, size);
    }

    public Box left(float size) {
        return new Box(x, y, size, height);
    }

    public Box right(float size) {
        return new Box(endX() - size, y, size, height);
    }

    public Box withoutTop(float size) {
        return bottom(height - size);
    }

    public Box withoutBottom(float size) {
        return top(height - size);
    }

    public Box withoutLeft(float size) {
        return right(width - size);
    }

    public Box withoutRight(float size) {
        return left(width - size);
    }

    /** One of {@code count} equal columns. */
    public Box column(int index, int count, float gap) {
        float each = (width - gap * (count - 1)) / count;
        return new Box(x + index * (each + gap), y, each, height);
    }
}
