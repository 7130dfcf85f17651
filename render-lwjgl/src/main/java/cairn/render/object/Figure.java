package cairn.render.object;

import cairn.render.camera.HeightField;
import cairn.render.camera.Point;
import cairn.render.camera.Ray;
import cairn.session.scene.SceneObject;
import java.util.SplittableRandom;

/** One object as it is drawn, kept from tick to tick so that it can turn and stride smoothly. */
final class Figure {
    private static final double TURN_PER_SECOND = 14;
    private static final double STRIDE_RADIANS_PER_SECOND = 10;

    final Shape shape;
    final int rgb;
    final double scale;
    final double stretch;
    final double brightness;
    SceneObject object;
    double z;
    double cos;
    double sin;
    double stride;
    long lastSeen;

    private double facing;
    private double phase;

    Figure(SceneObject object, Appearance appearance, HeightField ground) {
        this.object = object;
        shape = appearance.shape();
        rgb = appearance.rgbOf(object.id());
        SplittableRandom own = new SplittableRandom(object.id());
        scale = appearance.scale() * (shape.isNatural() ? own.nextDouble(0.78, 1.18) : 1);
        stretch = shape.isNatural() ? own.nextDouble(0.9, 1.15) : 1;
        brightness = shape.isNatural() ? own.nextDouble(0.9, 1.08) : 1;
        turnTo(shape.isNatural() ? own.nextDouble(2 * Math.PI) : object.facing());
        standOn(ground);
    }

    double radius() {
        return shape.radius * scale;
    }

    double height() {
        return shape.height * scale * stretch;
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
        phase = now.moving() && shape.walks() ? phase + STRIDE_RADIANS_PER_SECOND * seconds : 0;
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
        double x = (ray.origin().x() - object.at().x()) / scale;
        double y = (ray.origin().y() - object.at().y()) / scale;
        return new Ray(
                new Point(x * cos + y * sin, y * cos - x * sin, (ray.origin().z() - z) / scale / stretch),
                (ray.dx() * cos + ray.dy() * sin) / scale,
                (ray.dy() * cos - ray.dx() * sin) / scale,
                ray.dz() / scale / stretch);
    }
}
