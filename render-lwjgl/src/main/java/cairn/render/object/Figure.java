package cairn.render.object;

import cairn.mapfile.resource.Footprint;
import cairn.render.camera.HeightField;
import cairn.render.camera.Point;
import cairn.render.camera.Ray;
import cairn.render.object.model.Appearance;
import cairn.render.object.model.Shape;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;

/** One object as it is drawn, kept from tick to tick so that it can turn and stride smoothly. */
final class Figure {
    private static final double TURN_PER_SECOND = 14;
    private static final double STRIDE_RADIANS_PER_SECOND = 10;

    final Shape shape;

    final double brightness;

    /** What the model is stretched by along each of its own axes. */
    final Vector3d scale;

    /** The middle of the footprint, in the object's own frame. */
    final Position middle;

    SceneObject object;
    int rgb;
    double z;
    double cos;
    double sin;
    double stride;

    /** How far above the ground a rider sits. */
    double seat;

    long lastSeen;
    private double facing;
    private double phase;

    Figure(SceneObject object, Appearance appearance, HeightField ground) {
        this.object = object;
        shape = appearance.shape() == Shape.SHUT_GATE && object.open() ? Shape.OPEN_GATE : appearance.shape();
        rgb = appearance.rgb();
        scale = new Vector3d(appearance.scale());
        SplittableRandom random = new SplittableRandom(object.id());
        if (shape.isNatural()) {
            scale.mul(random.nextDouble(0.78, 1.18)).mul(1, 1, random.nextDouble(0.9, 1.15));
        }
        // A tree's footprint is only its trunk.
        middle = shape.isNatural() || shape == Shape.PERSON
                ? Position.ZERO
                : fitTo(object.type().footprint().polygons().stream()
                        .flatMap(List::stream)
                        .toList());
        brightness = shape.isNatural() ? random.nextDouble(0.9, 1.08) : 1;
        turnTo(shape.isNatural() ? random.nextDouble(2 * Math.PI) : object.facing());
        standOn(ground);
    }

    /** Stretches the model over the box round a footprint, if there is one, and returns that box's middle. */
    private Position fitTo(List<Footprint.Corner> corners) {
        DoubleSummaryStatistics xs =
                corners.stream().mapToDouble(Footprint.Corner::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                corners.stream().mapToDouble(Footprint.Corner::y).summaryStatistics();
        if (!(xs.getMax() > xs.getMin() && ys.getMax() > ys.getMin())) {
            return Position.ZERO;
        }
        scale.x = (xs.getMax() - xs.getMin()) / 2 / shape.halfLength();
        scale.y = (ys.getMax() - ys.getMin()) / 2 / shape.halfWidth();
        // Height follows in proportion, but a wider gate or house is no taller.
        double proportion = Math.sqrt(scale.x * scale.y);
        scale.z = shape.walks() ? proportion : Math.min(1, proportion);
        return new Position((xs.getMax() + xs.getMin()) / 2, (ys.getMax() + ys.getMin()) / 2);
    }

    /** Whether this figure can go on standing for the object, or a new one must be made. */
    @SuppressWarnings("ReferenceEquality") // most objects are the very same from tick to tick
    boolean fits(SceneObject now) {
        return now == object || (now.open() == object.open() && now.type().equals(object.type()));
    }

    /** Where the model's origin lies in the scene. */
    Position centre() {
        return middle.equals(Position.ZERO) ? object.at() : object.at().plus(middle.rotated(facing));
    }

    /** Of a circle about as large as its footprint. */
    double radius() {
        return Math.sqrt(shape.halfLength() * scale.x * shape.halfWidth() * scale.y);
    }

    double height() {
        return seat + shape.model().height() * scale.z;
    }

    /** An object whose ground has not come yet has no height, and is not drawn. */
    void standOn(HeightField ground) {
        z = ground.heightAt(object.at().x(), object.at().y(), Double.NaN);
    }

    /** Takes the object's latest state, and returns whether the figure looks any different. */
    @SuppressWarnings("ReferenceEquality") // most objects are the very same from tick to tick
    boolean follow(SceneObject now, HeightField ground, double seconds) {
        boolean changed = now != object && !now.equals(object);
        object = now;
        if (changed) {
            standOn(ground);
        }
        if (shape.isNatural()) {
            return changed;
        }
        if (facing != now.facing()) {
            double left = Math.IEEEremainder(now.facing() - facing, 2 * Math.PI);
            double step = TURN_PER_SECOND * seconds;
            turnTo(Math.abs(left) > step ? facing + Math.copySign(step, left) : now.facing());
            changed = true;
        }
        double before = stride;
        phase = now.moving() && shape.walks() && seat == 0 ? phase + STRIDE_RADIANS_PER_SECOND * seconds : 0;
        stride = Math.sin(phase);
        return changed || stride != before;
    }

    private void turnTo(double angle) {
        facing = angle;
        cos = Math.cos(angle);
        sin = Math.sin(angle);
    }

    /** A ray in the model's own space, where a distance along it is still in tiles. */
    Ray inModel(Ray ray) {
        double x = ray.origin().x() - centre().x();
        double y = ray.origin().y() - centre().y();
        return new Ray(
                new Point(
                        (x * cos + y * sin) / scale.x,
                        (y * cos - x * sin) / scale.y,
                        (ray.origin().z() - z - seat) / scale.z),
                (ray.dx() * cos + ray.dy() * sin) / scale.x,
                (ray.dy() * cos - ray.dx() * sin) / scale.y,
                ray.dz() / scale.z);
    }
}
