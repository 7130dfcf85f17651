package cairn.render.panel.dialog;

import static java.util.Objects.requireNonNull;

import cairn.render.ui.Box;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Menu;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.session.Member;
import cairn.session.Sessions;
import cairn.session.protocol.FlowerMenu;
import cairn.session.protocol.ServerWindow;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows the flower menu and the windows of the character on screen. */
public final class GameDialogs {
    private record WindowId(Member member, int id) {}

    private record OpenMenu(Member member, FlowerMenu menu, float x, float y) {}

    private final Workspace workspace;
    private final Sessions sessions;
    private final Map<WindowId, ServerWindowPane> panes = new HashMap<>();

    private @Nullable OpenMenu open;
    private Box menuBox = new Box(0, 0, 0, 0);

    public GameDialogs(Workspace workspace, Sessions sessions) {
        this.workspace = workspace;
        this.sessions = sessions;
    }

    /** Returns whether there is something new to show. */
    public boolean update() {
        boolean menuChanged = updateMenu();
        return updateWindows() || menuChanged;
    }

    /** Draws the flower menu. It covers nothing, so a click beside it does what it always does, after cancelling it. */
    public void drawMenu(Ui ui) {
        OpenMenu shown = open;
        if (shown != null) {
            List<String> labels = shown.menu().choices();
            List<Menu.Choice> choices = IntStream.range(0, labels.size())
                    .mapToObj(index -> new Menu.Choice(labels.get(index), () -> choose(shown, index)))
                    .toList();
            boolean pointerSeen = shown.x() >= 0;
            menuBox = Menu.drawChoices(
                    ui,
                    pointerSeen ? shown.x() : ui.screen().centreX(),
                    pointerSeen ? shown.y() : ui.screen().centreY(),
                    choices,
                    /* numbered= */ true);
        }
    }

    /** Call before a press is handed to anyone. */
    public void beforePress(float x, float y) {
        if (open != null && !menuBox.contains(x, y)) {
            open.member().cancelMenu();
        }
    }

    /** While a menu is open, it takes Escape and the number keys. Returns whether it took this one. */
    public boolean key(KeyChord chord) {
        OpenMenu shown = open;
        if (shown == null) {
            return false;
        }
        if (chord.isEscape()) {
            shown.member().cancelMenu();
            return true;
        }
        OptionalInt digit = chord.digit();
        digit.ifPresent(number -> choose(shown, Math.floorMod(number - 1, Menu.MOST_NUMBERED)));
        return digit.isPresent();
    }

    /** The server may have replaced the menu since it was drawn, and the choice would then mean something else. */
    private static void choose(OpenMenu shown, int index) {
        if (shown.member().menu().equals(Optional.of(shown.menu()))
                && index < shown.menu().choices().size()) {
            shown.member().choose(index);
        }
    }

    private boolean updateMenu() {
        OpenMenu before = open;
        if (before != null && before.member().isDormant()) {
            before.member().cancelMenu();
        }
        Member anchor = sessions.anchor().orElse(null);
        FlowerMenu menu = anchor == null ? null : anchor.menu().orElse(null);
        if (anchor == null || menu == null) {
            open = null;
        } else if (before == null
                || !before.member().equals(anchor)
                || !before.menu().equals(menu)) {
            open = new OpenMenu(
                    anchor, menu, workspace.router().x(), workspace.router().y());
        }
        return !Objects.equals(before, open);
    }

    private boolean updateWindows() {
        Map<WindowId, ServerWindow> onScreen = new LinkedHashMap<>();
        sessions.anchor()
                .ifPresent(anchor ->
                        anchor.windows().forEach(window -> onScreen.put(new WindowId(anchor, window.id()), window)));
        boolean changed = false;
        for (WindowId gone : List.copyOf(Sets.difference(panes.keySet(), onScreen.keySet()))) {
            workspace.windows().close(requireNonNull(panes.remove(gone)));
            changed = true;
        }
        for (Map.Entry<WindowId, ServerWindow> window : onScreen.entrySet()) {
            ServerWindowPane pane = panes.get(window.getKey());
            if (pane == null) {
                pane = new ServerWindowPane(workspace, window.getKey().member(), window.getValue(), panes.size());
                panes.put(window.getKey(), pane);
                workspace.windows().show(pane);
                changed = true;
            }
            changed |= pane.update(window.getValue());
        }
        return changed;
    }
}
