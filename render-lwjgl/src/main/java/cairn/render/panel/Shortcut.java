package cairn.render.panel;

import cairn.render.settings.KeyBindings;
import cairn.render.ui.KeyChord;

/** An action of the panels' own, which has both a button and a key. */
record Shortcut(String id, String label, Runnable action) {
    static Shortcut bind(KeyBindings keys, String id, String label, int key, Runnable action) {
        keys.add(id, "Panels", label, KeyChord.of(key), action);
        return new Shortcut(id, label, action);
    }
}
