package cairn.render.panel;

import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import cairn.render.settings.KeyBindings;
import cairn.render.ui.Focus;
import cairn.render.ui.InputRouter;
import cairn.render.ui.KeyChord;
import cairn.render.ui.PointerTarget;
import cairn.render.ui.Workspace;
import cairn.render.window.InputEvent;
import java.util.Objects;

/** Hands each event to the panel, the focused widget or the key binding that it is for. */
final class InputDispatcher {
    private final Workspace workspace;
    private final InputRouter router;
    private final KeyBindings keys;
    private final HudMode mode;
    private final Runnable onColon;
    private float scale = 1;

    /** The character of a key that opened or closed a field must not then be typed. */
    private boolean swallowingCharacter;

    private boolean changed;

    InputDispatcher(Workspace workspace, KeyBindings keys, HudMode mode, Runnable onColon) {
        this.workspace = workspace;
        this.router = workspace.router();
        this.keys = keys;
        this.mode = mode;
        this.onColon = onColon;
    }

    /** Pixels to a point, in the frame that the player last saw. */
    void setScale(float scale) {
        this.scale = scale;
    }

    /** Whether an event since the last call may have changed how the panels look. */
    boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    /** Gives the keyboard to the screen's own form, unless something else wants it. */
    void settleFocus() {
        if (router.focus() == null && workspace.windows().isEmpty()) {
            mode.restingFocus().ifPresent(router::focus);
        }
    }

    /** Returns whether the event was the panels'. */
    boolean handle(InputEvent event) {
        if (event instanceof InputEvent.PointerMoved moved) {
            moveTo(moved.x(), moved.y());
            return false;
        }
        changed = true;
        if (event instanceof InputEvent.ButtonPressed pressed) {
            moveTo(pressed.x(), pressed.y());
            mode.beforePress(router.x(), router.y());
            return router.press(pressed.button(), press(pressed));
        } else if (event instanceof InputEvent.ButtonReleased released) {
            moveTo(released.x(), released.y());
            return router.release(released.button());
        } else if (event instanceof InputEvent.Scrolled scrolled) {
            moveTo(scrolled.x(), scrolled.y());
            return router.scroll(scrolled.notches());
        } else if (event instanceof InputEvent.KeyPressed pressed) {
            return key(new KeyChord(pressed.key(), pressed.modifiers()), pressed.repeat());
        } else if (event instanceof InputEvent.Typed typed) {
            return type(typed.codePoint());
        } else if (event instanceof InputEvent.KeyReleased) {
            swallowingCharacter = false;
        }
        return false;
    }

    private void moveTo(double x, double y) {
        changed |= router.move((float) x / scale, (float) y / scale);
    }

    private boolean key(KeyChord chord, boolean repeated) {
        if (repeated && (chord.isEnter() || chord.isEscape() || swallowingCharacter) && router.focus() != null) {
            return true;
        }
        settleFocus();
        Focus focus = router.focus();
        if (chord.isEscape() && workspace.menu().close()) {
            return true;
        }
        if ((focus == null || chord.isEscape()) && !repeated && mode.key(chord)) {
            return true;
        }
        boolean used = focus != null && focus.key(chord);
        if (!used && chord.isEscape()) {
            router.focus(null);
            used = repeated || workspace.windows().closeFront() || mode.back();
        } else if (!used) {
            used = (focus != null && focus.takesText() && !chord.isFunctionKey()) || keys.press(chord, repeated);
        }
        swallowingCharacter = !Objects.equals(focus, router.focus());
        return used;
    }

    private boolean type(int codePoint) {
        if (swallowingCharacter) {
            return true;
        }
        settleFocus();
        Focus focus = router.focus();
        if (focus != null && focus.takesText()) {
            focus.typed(codePoint);
            return true;
        }
        // By the character and not by the key, so that it works on every keyboard layout.
        if (codePoint == ':') {
            onColon.run();
        }
        return codePoint == ':';
    }

    private static PointerTarget.Press press(InputEvent.ButtonPressed pressed) {
        return new PointerTarget.Press(
                pressed.button() == GLFW_MOUSE_BUTTON_LEFT,
                pressed.button() == GLFW_MOUSE_BUTTON_RIGHT,
                (pressed.modifiers() & (GLFW_MOD_SHIFT | GLFW_MOD_CONTROL)) != 0);
    }
}
