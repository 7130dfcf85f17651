package cairn.render.camera;

import static org.lwjgl.glfw.GLFW.*;

import cairn.render.settings.KeyBindings;
import cairn.render.ui.KeyChord;
import cairn.render.window.InputEvent;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The camera's mouse and keys. With a character on screen it takes only the middle button and the wheel, since the other
 * buttons are the game's.
 */
public final class CameraControls {
    /** A drag in progress. What it does is settled at the press. */
    private record Drag(int button, boolean pans, double height) {}

    private static final String GROUP = "Camera";
    private static final String RESET = "cam-reset";
    private static final double ZOOM_STEP = 1.25;
    private static final double TURN_STEP = Math.PI / 16;

    /** Radians for a drag across the height of the frame. */
    private static final double TURN_RATE = 4;

    private final CameraRig rig;
    private final Function<Ray, Optional<Point>> ground;
    private Optional<KeyBindings> bindings = Optional.empty();
    private @Nullable Drag drag;
    private double lastX;
    private double lastY;

    /** Takes a function that finds where a ray first meets the ground. */
    public CameraControls(CameraRig rig, Function<Ray, Optional<Point>> ground) {
        this.rig = rig;
        this.ground = ground;
    }

    public void bindKeys(KeyBindings keys) {
        bindings = Optional.of(keys);
        keys.add(RESET, GROUP, "Back to the character", KeyChord.of(GLFW_KEY_HOME), rig::reset);
        keys.addRepeating("cam-left", GROUP, "Turn left", KeyChord.of(GLFW_KEY_LEFT), () -> rig.turn(-TURN_STEP));
        keys.addRepeating("cam-right", GROUP, "Turn right", KeyChord.of(GLFW_KEY_RIGHT), () -> rig.turn(TURN_STEP));
        keys.addRepeating("cam-in", GROUP, "Zoom in", KeyChord.of(GLFW_KEY_UP), () -> rig.zoom(1 / ZOOM_STEP));
        keys.addRepeating("cam-out", GROUP, "Zoom out", KeyChord.of(GLFW_KEY_DOWN), () -> rig.zoom(ZOOM_STEP));
    }

    /** The key that takes the camera back to the character, if one is bound. */
    public Optional<KeyChord> resetKey() {
        return bindings.flatMap(keys -> keys.chord(RESET));
    }

    /** Returns whether the event was the camera's. */
    public boolean handle(InputEvent event) {
        if (event instanceof InputEvent.Scrolled wheel) {
            zoom(wheel);
            return true;
        }
        if (event instanceof InputEvent.ButtonPressed press) {
            return begin(press);
        }
        Drag current = drag;
        if (current == null) {
            return false;
        }
        if (event instanceof InputEvent.PointerMoved move) {
            follow(current, move.x(), move.y());
            return true;
        }
        boolean released = event instanceof InputEvent.ButtonReleased release && release.button() == current.button();
        if (released || event instanceof InputEvent.FocusLost) {
            drag = null;
        }
        return released;
    }

    private void zoom(InputEvent.Scrolled wheel) {
        double factor = Math.pow(ZOOM_STEP, -wheel.notches());
        if (rig.isFree()) {
            rig.zoomAbout(pointUnder(wheel.x(), wheel.y()), wheel.x(), wheel.y(), factor);
        } else {
            rig.zoom(factor);
        }
    }

    private boolean begin(InputEvent.ButtonPressed press) {
        if (press.button() != GLFW_MOUSE_BUTTON_MIDDLE && rig.hasCharacter()) {
            return false;
        }
        boolean pans = rig.isFree()
                && press.button() != GLFW_MOUSE_BUTTON_RIGHT
                && (press.modifiers() & GLFW_MOD_CONTROL) == 0;
        drag = new Drag(press.button(), pans, pointUnder(press.x(), press.y()).z());
        lastX = press.x();
        lastY = press.y();
        return true;
    }

    private void follow(Drag current, double x, double y) {
        if (!current.pans()) {
            double rate = TURN_RATE / rig.projection().height();
            rig.turn((x - lastX) * rate, (y - lastY) * rate / 2);
        } else if (rig.isFree()) {
            rig.drag(current.height(), lastX, lastY, x, y);
        }
        lastX = x;
        lastY = y;
    }

    /** Where there is no ground, or it stands as high as the eye, the level of the centre stands in for it. */
    private Point pointUnder(double x, double y) {
        Projection view = rig.projection();
        double level = view.pose().centre().z();
        double highest = level + 0.8 * (view.eye().z() - level);
        return view.onLevel(
                x,
                y,
                ground.apply(view.ray(x, y))
                        .map(Point::z)
                        .filter(z -> z < highest)
                        .orElse(level));
    }
}
