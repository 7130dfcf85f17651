package cairn.render.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The open windows, back to front. They can be raised, moved and resized, and never leave the screen. */
public final class WindowStack {
    /** Remembers where the player left each window. */
    public interface Places {
        Optional<Box> place(String window);

        void putPlace(String window, Box place);
    }

    private static final float TITLE_HEIGHT = 32;
    private static final float GRIP = 14;

    private final Places places;
    private final List<Pane> open = new ArrayList<>();
    private final Map<Pane, Box> unsavedPlaces = new HashMap<>();
    private @Nullable Drag drag;

    public WindowStack(Places places) {
        this.places = places;
    }

    public boolean isOpen(Pane pane) {
        return open.contains(pane);
    }

    public boolean isEmpty() {
        return open.isEmpty();
    }

    /** Opens the window, or brings it to the front. */
    public void show(Pane pane) {
        open.remove(pane);
        open.add(pane);
        open.sort(Comparator.comparing(Pane::staysOnTop));
    }

    public void close(Pane pane) {
        unsavedPlaces.remove(pane);
        open.remove(pane);
    }

    public void closeAll() {
        open.clear();
    }

    public void toggle(Pane pane) {
        if (!open.remove(pane)) {
            show(pane);
        }
    }

    /** What Escape does. Returns false if no window is open. */
    public boolean closeFront() {
        if (open.isEmpty()) {
            return false;
        }
        askToClose(open.get(open.size() - 1));
        return true;
    }

    public void draw(Ui ui) {
        for (Pane pane : List.copyOf(open)) {
            Box place = placeOf(pane, ui.screen());
            ui.panel(place, Theme.PANEL, () -> show(pane));
            Box title = place.top(TITLE_HEIGHT);
            ui.region(title, new Drag(pane, place, ui.screen(), /* resizing= */ false));
            ui.label(title.inset(Theme.MARGIN, 0).withoutRight(TITLE_HEIGHT), pane.title(), Font.BOLD, Theme.TEXT);
            ui.symbolButton(title.right(TITLE_HEIGHT).inset(4), "✕", "Close", () -> askToClose(pane));
            Box body = place.inset(Theme.MARGIN).withoutTop(TITLE_HEIGHT - Theme.MARGIN);
            ui.clipped(place, () -> pane.draw(ui, body));
            Box grip = place.bottom(GRIP).right(GRIP);
            ui.canvas().line(grip.x() + 4, grip.endY() - 4, grip.endX() - 4, grip.y() + 4, 1.5f, Theme.FAINT);
            ui.region(grip, new Drag(pane, place, ui.screen(), /* resizing= */ true));
        }
    }

    private void askToClose(Pane pane) {
        if (pane.confirmClose()) {
            close(pane);
        }
    }

    private Box placeOf(Pane pane, Box screen) {
        Box wanted = drag != null && drag.pane.equals(pane)
                ? drag.now
                : pane.placeName()
                        .flatMap(places::place)
                        .orElseGet(() -> unsavedPlaces.getOrDefault(pane, pane.defaultPlace(screen)));
        return largeEnough(pane, wanted).keptInside(screen);
    }

    private static Box largeEnough(Pane pane, Box box) {
        return new Box(
                box.x(), box.y(), Math.max(box.width(), pane.leastWidth()), Math.max(box.height(), pane.leastHeight()));
    }

    /** A place is saved only when the player drops the window, so a small screen never overwrites it. */
    private final class Drag implements PointerTarget {
        final Pane pane;
        final Box start;
        final Box screen;
        final boolean resizing;
        Box now;
        float pressX;
        float pressY;

        Drag(Pane pane, Box start, Box screen, boolean resizing) {
            this.pane = pane;
            this.start = start;
            this.screen = screen;
            this.resizing = resizing;
            this.now = start;
        }

        @Override
        public boolean press(float x, float y, Press press) {
            pressX = x;
            pressY = y;
            now = start;
            drag = this;
            return true;
        }

        @Override
        public void drag(float x, float y) {
            float dx = x - pressX;
            float dy = y - pressY;
            Box resized = new Box(start.x(), start.y(), start.width() + dx, start.height() + dy).intersect(screen);
            now = (resizing ? largeEnough(pane, resized) : start.moved(dx, dy)).keptInside(screen);
        }

        @Override
        public void release(float x, float y) {
            if (!now.equals(start)) {
                pane.placeName()
                        .ifPresentOrElse(name -> places.putPlace(name, now), () -> unsavedPlaces.put(pane, now));
            }
            drag = null;
        }
    }
}
