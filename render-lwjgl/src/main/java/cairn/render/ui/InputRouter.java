package cairn.render.ui;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides who gets each input event.
 *
 * <p>Panels are drawn afresh every frame and keep no widget tree, but each leaves here the boxes that it drew and what
 * they do. An event is answered at once against what the player last saw, so the caller knows straight away whether the
 * world behind should get it, and a burst of events within one slow frame is handled in order.
 */
public final class InputRouter {
    private record Region(Box box, PointerTarget target) {}

    private record Surface(Box box, Runnable onPress, List<Region> regions) {}

    private final List<Surface> surfaces = new ArrayList<>();
    private float x = -1;
    private float y = -1;
    private int hovered = -1;
    private boolean draggingWorld;
    private @Nullable PointerTarget grab;
    private int grabButton;
    private int takenButtons;
    private @Nullable Focus focus;
    private boolean focusShown;

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    /** Returns whether the panels may look different for the move. */
    public boolean move(float toX, float toY) {
        boolean wasOver = surfaceUnderPointer() >= 0;
        x = toX;
        y = toY;
        if (grab != null) {
            grab.drag(x, y);
        }
        return grab != null || wasOver || surfaceUnderPointer() >= 0;
    }

    public boolean isOverPanel() {
        return surfaceUnderPointer() >= 0;
    }

    public boolean isDragging() {
        return grab != null;
    }

    /** Returns whether the press fell on a panel. */
    public boolean press(int button, PointerTarget.Press press) {
        if (grab == null) {
            focus(null);
            int index = surfaceUnderPointer();
            draggingWorld = index < 0;
            if (draggingWorld) {
                return false;
            }
            surfaces.get(index).onPress().run();
            grab = firstTaker(surfaces.get(index), target -> target.press(x, y, press));
            grabButton = button;
        }
        takenButtons |= 1 << button;
        return true;
    }

    /** A release belongs to whoever had the press, wherever the pointer has gone since. */
    public boolean release(int button) {
        boolean taken = (takenButtons & 1 << button) != 0;
        takenButtons &= ~(1 << button);
        draggingWorld = false;
        PointerTarget released = grab;
        if (released != null && button == grabButton) {
            grab = null;
            released.release(x, y);
        }
        return taken;
    }

    /** Returns whether the pointer is over a panel. */
    public boolean scroll(double notches) {
        int index = surfaceUnderPointer();
        if (index >= 0) {
            firstTaker(surfaces.get(index), target -> target.scroll(x, y, notches));
        }
        return index >= 0;
    }

    public @Nullable Focus focus() {
        return focus;
    }

    public void focus(@Nullable Focus next) {
        Focus previous = focus;
        focus = next;
        focusShown = true;
        if (previous != null && !previous.equals(next)) {
            previous.blur();
        }
    }

    /** Says that the widget is on screen, and returns whether it has the keyboard. One that is not drawn loses it. */
    public boolean showFocus(Focus widget) {
        boolean focused = widget.equals(focus);
        focusShown |= focused;
        return focused;
    }

    void beginFrame() {
        hovered = draggingWorld ? -1 : surfaceUnderPointer();
        surfaces.clear();
        focusShown = false;
    }

    /** Returns whether the frame was drawn for a panel that is no longer the one under the pointer. */
    boolean endFrame() {
        if (!focusShown) {
            focus(null);
        }
        return !draggingWorld && hovered != surfaceUnderPointer();
    }

    void addSurface(Box box, Runnable onPress) {
        surfaces.add(new Surface(box, onPress, new ArrayList<>()));
    }

    void addRegion(Box box, PointerTarget target) {
        surfaces.get(surfaces.size() - 1).regions().add(new Region(box, target));
    }

    boolean isHovered(Box box) {
        return hovered >= 0 && hovered == surfaces.size() - 1 && box.contains(x, y);
    }

    private int surfaceUnderPointer() {
        int index = surfaces.size() - 1;
        while (index >= 0 && !surfaces.get(index).box().contains(x, y)) {
            index--;
        }
        return index;
    }

    private @Nullable PointerTarget firstTaker(Surface surface, Predicate<PointerTarget> takes) {
        for (Region region : Lists.reverse(surface.regions())) {
            if (region.box().contains(x, y) && takes.test(region.target())) {
                return region.target();
            }
        }
        return null;
    }
}
