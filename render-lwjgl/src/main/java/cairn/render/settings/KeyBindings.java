package cairn.render.settings;

import cairn.render.ui.KeyChord;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which key does what. One key never fires two actions: the player's choice beats any default, and of two defaults the
 * first to be added keeps the key.
 */
public final class KeyBindings {
    /** Something that a key can do, listed for the player under its group. */
    public record Action(String id, String group, String label) {}

    private record Entry(Action action, @Nullable KeyChord byDefault, boolean repeats, Runnable run) {}

    private static final String PREFIX = "key.";
    private static final String UNBOUND = "none";

    private final Settings settings;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Multimap<String, InputHint> gestures = LinkedHashMultimap.create();
    private final BiMap<KeyChord, String> bound = HashBiMap.create();

    public KeyBindings(Settings settings) {
        this.settings = settings;
    }

    /** Adds an action that runs once for each press. */
    public void add(String id, String group, String label, @Nullable KeyChord byDefault, Runnable action) {
        add(new Entry(new Action(id, group, label), byDefault, /* repeats= */ false, action));
    }

    /** Adds an action that runs again and again while its key is down. */
    public void addRepeating(String id, String group, String label, @Nullable KeyChord byDefault, Runnable action) {
        add(new Entry(new Action(id, group, label), byDefault, /* repeats= */ true, action));
    }

    private void add(Entry entry) {
        entries.put(entry.action().id(), entry);
        resolve();
    }

    /** Lists a mouse gesture in the help. Whoever describes it handles it. */
    public void describe(String group, InputHint gesture) {
        gestures.put(group, gesture);
    }

    public List<InputHint> gestures() {
        return List.copyOf(gestures.values());
    }

    /** The action's key with a caption. Empty if the player has taken its key away. */
    public Optional<InputHint> hint(String id, String effect) {
        return chord(id).map(chord -> new InputHint(chord.toString(), effect));
    }

    public void removeGroup(String group) {
        gestures.removeAll(group);
        entries.values().removeIf(entry -> entry.action().group().equals(group));
        resolve();
    }

    /** Groups, and the actions in each, in the order that they were added. */
    public ImmutableListMultimap<String, Action> byGroup() {
        return Multimaps.index(entries.values().stream().map(Entry::action).iterator(), Action::group);
    }

    public Optional<KeyChord> chord(String id) {
        return Optional.ofNullable(bound.inverse().get(id));
    }

    /** Gives the action a key, and returns the other action that lost it, if one did. */
    public Optional<Action> bind(String id, KeyChord chord) {
        Optional<Action> loser = Optional.ofNullable(bound.get(chord))
                .map(entries::get)
                .map(Entry::action)
                .filter(action -> !action.id().equals(id));
        loser.ifPresent(action -> unbind(action.id()));
        settings.put(PREFIX + id, chord.toString());
        resolve();
        return loser;
    }

    public void unbind(String id) {
        settings.put(PREFIX + id, UNBOUND);
        resolve();
    }

    public void restoreDefaults() {
        settings.forget(PREFIX);
        resolve();
    }

    /** Runs the key's action, and returns whether it has one. */
    public boolean press(KeyChord chord, boolean repeated) {
        Entry entry = entries.get(bound.get(chord));
        if (entry == null) {
            return false;
        }
        if (!repeated || entry.repeats()) {
            entry.run().run();
        }
        return true;
    }

    private void resolve() {
        bound.clear();
        for (Entry entry : entries.values()) {
            KeyChord.parse(chosen(entry))
                    .ifPresent(chord -> bound.putIfAbsent(chord, entry.action().id()));
        }
        for (Entry entry : entries.values()) {
            String chosen = chosen(entry);
            if (entry.byDefault() != null
                    && !chosen.equalsIgnoreCase(UNBOUND)
                    && KeyChord.parse(chosen).isEmpty()) {
                bound.putIfAbsent(entry.byDefault(), entry.action().id());
            }
        }
    }

    private String chosen(Entry entry) {
        return settings.text(PREFIX + entry.action().id(), "");
    }
}
