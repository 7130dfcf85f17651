package cairn.render.object.model;

import cairn.mapfile.palette.Colors;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Floats;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Builds a flat-shaded model out of convex solids. It stands on the origin and faces along x; lengths are tiles. */
final class ModelBuilder {

    static final int BARK = 0x6f5139;
    static final int TIMBER = 0x9a7348;
    static final int STONE = 0x8d8a84;
    static final int DARK = 0x1c1815;

    private final List<Float> vertices = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Vector3f origin = new Vector3f();
    private int rgb;
    private boolean tinted;
    private float hip;
    private float swing;

    /** Places what follows relative to this point. */
    @CanIgnoreReturnValue
    ModelBuilder at(double x, double y) {
        origin.set(x, y, 0);
        return this;
    }

    /** Paints what follows. */
    @CanIgnoreReturnValue
    ModelBuilder paint(int color) {
        rgb = color;
        tinted = false;
        return this;
    }

    /** Leaves the colour of what follows to each copy, darkened to this share. */
    @CanIgnoreReturnValue
    ModelBuilder tint(double share) {
        paint(Colors.mix(0, 0xffffff, (int) (256 * share)));
        tinted = true;
        return this;
    }

    /** A box that hangs from its top, and swings forward in a stride for a {@code lead} of 1 or back for -1. */
    @CanIgnoreReturnValue
    ModelBuilder limb(double x, double y, double thickness, double bottom, double top, int lead) {
        hip = (float) top;
        swing = 0.55f * lead;
        box(x, y, thickness, thickness, bottom, top);
        swing = 0;
        return this;
    }

    /** Centred on x and y. */
    @CanIgnoreReturnValue
    ModelBuilder box(double x, double y, double length, double width, double bottom, double top) {
        return loft(rectangle(x, y, length, width, bottom), rectangle(x, y, length, width, top));
    }

    /** A box whose top has another size: a roof with no width there, a hull with more. */
    @CanIgnoreReturnValue
    ModelBuilder taper(double length, double width, double bottom, double topLength, double topWidth, double top) {
        return loft(rectangle(0, 0, length, width, bottom), rectangle(0, 0, topLength, topWidth, top));
    }

    /** An upright cone, or the stump of one. */
    @CanIgnoreReturnValue
    ModelBuilder cone(int sides, double radius, double bottom, double topRadius, double top) {
        double twist = random.nextDouble();
        return loft(ring(sides, twist, radius, bottom), ring(sides, twist, topRadius, top));
    }

    /** A lumpy ball of 24 faces. */
    @CanIgnoreReturnValue
    ModelBuilder lump(double x, double y, double z, double radius, double halfHeight) {
        Vector3f middle = point(x, y, z);
        double twist = random.nextDouble();
        List<Vector3f> lower = ring(6, twist, radius, -0.4 * halfHeight);
        List<Vector3f> upper = ring(6, twist + 0.5, 0.88 * radius, 0.5 * halfHeight);
        Iterables.concat(lower, upper)
                .forEach(corner ->
                        corner.mul((float) random.nextDouble(0.9, 1.1)).add(middle));
        for (int i = 0; i < lower.size(); i++) {
            int next = (i + 1) % lower.size();
            face(middle, point(x, y, z - halfHeight), lower.get(i), lower.get(next));
            face(middle, lower.get(i), lower.get(next), upper.get(i));
            face(middle, lower.get(next), upper.get(next), upper.get(i));
            face(middle, point(x, y, z + halfHeight), upper.get(i), upper.get(next));
        }
        return this;
    }

    Model build() {
        return new Model(Floats.toArray(vertices));
    }

    @CanIgnoreReturnValue
    private ModelBuilder loft(List<Vector3f> bottom, List<Vector3f> top) {
        Vector3f middle = new Vector3f();
        Iterables.concat(bottom, top).forEach(corner -> middle.fma(0.5f / top.size(), corner));
        for (int i = 0; i < top.size(); i++) {
            int next = (i + 1) % top.size();
            face(middle, bottom.get(i), bottom.get(next), top.get(next));
            face(middle, bottom.get(i), top.get(next), top.get(i));
            face(middle, top.get(0), top.get(i), top.get(next));
        }
        return this;
    }

    /** Turns the triangle to face away from a point inside its solid. One with no area is left out. */
    private void face(Vector3f inside, Vector3f a, Vector3f b, Vector3f c) {
        Vector3f normal = new Vector3f(b).sub(a).cross(new Vector3f(c).sub(a));
        if (normal.lengthSquared() < 1e-10) {
            return;
        }
        boolean outward = normal.dot(new Vector3f(a).sub(inside)) > 0;
        normal.normalize(outward ? 1 : -1);
        // East, south and up make a left-handed space, in which this order runs anticlockwise on the screen.
        for (Vector3f corner : outward ? List.of(a, c, b) : List.of(a, b, c)) {
            vertices.addAll(
                    Floats.asList(origin.x + corner.x, origin.y + corner.y, corner.z, swing * (hip - corner.z)));
            vertices.addAll(Floats.asList(normal.x, normal.y, normal.z, 0));
            vertices.addAll(Floats.asList(
                    Colors.red(rgb) / 255f, Colors.green(rgb) / 255f, Colors.blue(rgb) / 255f, tinted ? 1 : 0));
        }
    }

    private static List<Vector3f> rectangle(double x, double y, double length, double width, double z) {
        return List.of(
                point(x - length / 2, y - width / 2, z), point(x + length / 2, y - width / 2, z),
                point(x + length / 2, y + width / 2, z), point(x - length / 2, y + width / 2, z));
    }

    private static List<Vector3f> ring(int sides, double twist, double radius, double z) {
        return IntStream.range(0, sides)
                .mapToDouble(i -> 2 * Math.PI * (i + twist) / sides)
                .mapToObj(angle -> point(radius * Math.cos(angle), radius * Math.sin(angle), z))
                .toList();
    }

    private static Vector3f point(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }
}
