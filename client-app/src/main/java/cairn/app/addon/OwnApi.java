package cairn.app.addon;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.app.screen.Screen;
import cairn.render.settings.InputHint;
import cairn.render.sound.SoundPlayer;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Notifier;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.ToNumberPolicy;
import com.google.gson.reflect.TypeToken;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The functions with state for one addon: notices, sounds, keys, panels and settings. Closing takes them off screen. */
final class OwnApi implements AutoCloseable {
    private static final int MOST_KEYS = 64;
    private static final int MOST_NOTICES_AT_ONCE = 20;
    private static final int MOST_PANELS = 4;
    private static final int MOST_SETTINGS_TEXT = 65_536;
    private static final Gson JSON = new GsonBuilder()
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .create();

    private final String name;
    private final Screen screen;
    private final Notifier notifier;
    private final Consumer<String> speaker;
    private final Set<String> keys = new HashSet<>();
    private final Set<String> panels = new HashSet<>();
    private int notices;
    private boolean sounded;

    OwnApi(String name, Screen screen, Notifier notifier, Consumer<String> speaker) {
        this.name = name;
        this.screen = screen;
        this.notifier = notifier;
        this.speaker = speaker;
    }

    /** A hotkey that is pressed hands {@code raise} the name of its event. */
    Map<String, ApiFunction> functions(Consumer<String> raise) {
        return Map.of(
                "notice", ApiFunction.of(arguments -> notice(arguments.text(1))),
                "sound", ApiFunction.of(this::sound),
                "hotkey", arguments -> addHotkey(arguments, raise),
                "gesture", ApiFunction.of(this::describeGesture),
                "panel", ApiFunction.of(this::panel),
                "setting", arguments -> settings().getOrDefault(arguments.text(1), arguments.scalar(2)),
                "save", ApiFunction.of(this::save));
    }

    void beginEvent() {
        notices = 0;
        sounded = false;
    }

    @Override
    public void close() {
        screen.hud().keys().removeGroup(group());
        panels.forEach(screen.hud().textPanels()::hide);
        panels.clear();
        screen.invalidate();
    }

    private void notice(String text) {
        if (++notices <= MOST_NOTICES_AT_ONCE) {
            notifier.notice(name + ": " + text);
        }
    }

    private void sound(Arguments arguments) {
        String resource = arguments.has(1) ? arguments.text(1) : SoundPlayer.ALARM;
        if (!resource.equals(SoundPlayer.ALARM) && !resource.matches("sfx/[\\w/-]{1,64}")) {
            throw new AddonException("a sound is \"alarm\" or a resource such as sfx/chop");
        }
        if (!sounded) {
            sounded = true;
            speaker.accept(resource);
        }
    }

    /** Returns the name of the event that the key raises. */
    private String addHotkey(Arguments arguments, Consumer<String> raise) {
        String label = arguments.text(1);
        KeyChord suggested = arguments.has(3) ? chord(arguments.text(3)) : null;
        String event = "addon." + name + "." + label;
        addWithinLimit(keys, event, MOST_KEYS, "hotkeys and gestures");
        screen.hud().keys().add(event, group(), label, suggested, () -> {
            raise.accept(event);
            screen.invalidate();
        });
        return event;
    }

    private void describeGesture(Arguments arguments) {
        var hint = new InputHint(arguments.text(1), arguments.text(2));
        if (addWithinLimit(keys, arguments.text(1), MOST_KEYS, "hotkeys and gestures")) {
            screen.hud().keys().describe(group(), hint);
        }
    }

    private void panel(Arguments arguments) {
        String title = arguments.text(1);
        if (arguments.has(2)) {
            addWithinLimit(panels, title, MOST_PANELS, "panels");
            screen.hud().textPanels().show(title, arguments.texts(2));
        } else if (panels.remove(title)) {
            screen.hud().textPanels().hide(title);
        }
    }

    private Map<String, Object> settings() {
        String saved = screen.display().settings().text(settingsName(), "{}");
        return JSON.fromJson(saved, new TypeToken<TreeMap<String, Object>>() {});
    }

    private void save(Arguments arguments) {
        Map<String, Object> settings = settings();
        settings.compute(arguments.text(1), (key, old) -> arguments.scalar(2));
        String json = JSON.toJson(settings);
        if (json.length() > MOST_SETTINGS_TEXT) {
            throw new AddonException("an addon's settings take at most " + MOST_SETTINGS_TEXT + " characters");
        }
        screen.display().settings().put(settingsName(), json);
    }

    /** Returns whether the item is new. */
    @CanIgnoreReturnValue
    private static boolean addWithinLimit(Set<String> taken, String item, int most, String what) {
        if (taken.size() == most && !taken.contains(item)) {
            throw new AddonException("an addon has at most " + most + " " + what);
        }
        return taken.add(item);
    }

    private static KeyChord chord(String text) {
        return KeyChord.parse(text).orElseThrow(() -> new AddonException("there is no key called " + text));
    }

    private String settingsName() {
        return "addonSettings." + name;
    }

    private String group() {
        return "Addon: " + name;
    }
}
