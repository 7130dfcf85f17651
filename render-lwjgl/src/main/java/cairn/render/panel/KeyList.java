package cairn.render.panel;

import cairn.render.settings.KeyBindings;
import cairn.render.ui.Box;
import cairn.render.ui.Focus;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every action with its key. Clicking one listens for the key to give it. */
final class KeyList implements Focus {
    private static final float KEY_WIDTH = 130;

    /** One action's row or, when the action is null, a group's heading. */
    private record Line(String group, KeyBindings.@Nullable Action action) {}

    private final Workspace workspace;
    private final KeyBindings keys;
    private final ScrollList list = ScrollList.fromTop();
    private KeyBindings.@Nullable Action listening;

    KeyList(Workspace workspace, KeyBindings keys) {
        this.workspace = workspace;
        this.keys = keys;
    }

    void draw(Ui ui, Box box) {
        ui.router().showFocus(this);
        StripLayout rows = new StripLayout(box, Theme.GAP);
        ui.button(rows.bottom(Theme.ROW), "Restore the default keys", keys::restoreDefaults);
        List<Line> lines = new ArrayList<>();
        keys.byGroup().asMap().forEach((group, actions) -> {
            lines.add(new Line(group, null));
            actions.forEach(action -> lines.add(new Line(group, action)));
        });
        list.draw(ui, rows.rest(), lines, Theme.ROW, (line, row) -> drawLine(ui, line, row));
    }

    private void drawLine(Ui ui, Line line, Box row) {
        KeyBindings.Action action = line.action();
        if (action == null) {
            ui.label(row, line.group(), Font.BOLD, Theme.MUTED);
            return;
        }
        StripLayout parts = new StripLayout(row.inset(0, 2), 4);
        Box clear = parts.right(24);
        Optional<KeyChord> chord = keys.chord(action.id());
        if (chord.isPresent()) {
            ui.symbolButton(clear, "✕", "Leave it without a key", () -> keys.unbind(action.id()));
        }
        if (action.equals(listening)) {
            ui.toggle(parts.right(KEY_WIDTH), "Press a key…", true, () -> {});
        } else {
            ui.button(parts.right(KEY_WIDTH), chord.map(KeyChord::toString).orElse("—"), () -> listen(action));
        }
        ui.label(parts.rest().withoutLeft(Theme.GAP), action.label(), Font.BODY, Theme.TEXT);
    }

    private void listen(KeyBindings.Action action) {
        workspace.router().focus(this);
        listening = action;
    }

    /** Binds the key. A modifier on its own is ignored, and Escape cancels. */
    @Override
    public boolean key(KeyChord chord) {
        KeyBindings.Action action = listening;
        if (action != null && chord.isBindable()) {
            keys.bind(action.id(), chord)
                    .ifPresent(loser ->
                            workspace.notifier().warn(Text.quoted(loser.label()) + " has lost the key " + chord + "."));
        }
        if (chord.isBindable() || chord.isEscape()) {
            workspace.router().focus(null);
        }
        return true;
    }

    @Override
    public void blur() {
        listening = null;
    }
}
