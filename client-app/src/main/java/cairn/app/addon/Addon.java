package cairn.app.addon;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.render.settings.KeyBindings;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Notifier;
import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One addon while it runs. Its first failure switches it off, keys and all, and the client goes on. */
final class Addon implements AutoCloseable {
    private static final int MOST_HOTKEYS = 64;
    private static final int MOST_NOTICES_AT_ONCE = 20;

    private final String name;
    private final KeyBindings keys;
    private final Notifier notifier;
    private final Runnable redraw;
    private final Set<String> hotkeys = new HashSet<>();
    private @Nullable Sandbox sandbox;
    private int notices;

    Addon(String name, KeyBindings keys, Notifier notifier, Runnable redraw) {
        this.name = name;
        this.keys = keys;
        this.notifier = notifier;
        this.redraw = redraw;
    }

    /** Runs its file, with the functions that all addons share and those that act in its own name. */
    void start(AddonFile file, Map<String, ApiFunction> shared) {
        Map<String, ApiFunction> api = new HashMap<>(shared);
        api.put("notice", ApiFunction.of(arguments -> notice(arguments.text(1))));
        api.put("hotkey", this::addHotkey);
        try {
            sandbox = new Sandbox(api);
            sandbox.start(file.fileName(), file.source());
        } catch (AddonException | LinkageError e) {
            switchOff(e);
        }
    }

    /** Returns whether the addon claimed the event. */
    @CanIgnoreReturnValue
    boolean tell(String event, Object... arguments) {
        notices = 0;
        try {
            return sandbox != null && sandbox.dispatch(event, arguments);
        } catch (AddonException e) {
            switchOff(e);
            return false;
        }
    }

    @Override
    public void close() {
        keys.removeGroup(group());
        if (sandbox != null) {
            sandbox.close();
            sandbox = null;
        }
    }

    private void switchOff(Throwable cause) {
        close();
        notifier.warn("The addon " + name + " is switched off: "
                + Ascii.truncate(String.valueOf(cause.getMessage()), 400, "..."));
        redraw.run();
    }

    private void notice(String text) {
        if (++notices <= MOST_NOTICES_AT_ONCE) {
            notifier.notice(name + ": " + text);
        }
    }

    /** Returns the name of the event that the key raises. */
    private String addHotkey(Arguments arguments) {
        String label = arguments.text(1);
        KeyChord suggested = arguments.has(3) ? chord(arguments.text(3)) : null;
        String event = "addon." + name + "." + label;
        if (hotkeys.add(event) && hotkeys.size() > MOST_HOTKEYS) {
            throw new AddonException("an addon has at most " + MOST_HOTKEYS + " hotkeys");
        }
        keys.add(event, group(), label, suggested, () -> {
            tell(event);
            redraw.run();
        });
        return event;
    }

    private static KeyChord chord(String text) {
        return KeyChord.parse(text).orElseThrow(() -> new AddonException("there is no key called " + text));
    }

    private String group() {
        return "Addon: " + name;
    }
}
