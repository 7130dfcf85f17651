package cairn.render.panel;

import cairn.render.settings.KeyBindings;
import java.util.Optional;

/** Something to do with the mouse or a key, and what comes of it. */
record InputHint(String input, String effect) {
    /** Empty if the player has taken the action's key away. */
    static Optional<InputHint> ofKey(KeyBindings keys, String action, String effect) {
        return keys.chord(action).map(chord -> new InputHint(chord.toString(), effect));
    }
}
