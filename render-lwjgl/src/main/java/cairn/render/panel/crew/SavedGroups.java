package cairn.render.panel.crew;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;

import cairn.mapfile.internal.text.Counts;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Settings;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Notifier;
import cairn.session.Sessions;
import java.util.List;

/** Nine selections that the player saves and recalls by number. */
public final class SavedGroups {
    private static final int COUNT = 9;

    private final Sessions sessions;
    private final Settings settings;
    private final String prefix;
    private final Notifier notifier;

    public SavedGroups(Sessions sessions, Settings settings, String prefix, Notifier notifier) {
        this.sessions = sessions;
        this.settings = settings;
        this.prefix = prefix;
        this.notifier = notifier;
    }

    public void bindKeys(KeyBindings keys) {
        for (int number = 1; number <= COUNT; number++) {
            int group = number;
            int key = GLFW_KEY_0 + number;
            keys.add(
                    "select-group-" + group,
                    "Groups",
                    "Select group " + group,
                    new KeyChord(key, GLFW_MOD_ALT),
                    () -> select(group));
            keys.add(
                    "save-group-" + group,
                    "Groups",
                    "Save as group " + group,
                    new KeyChord(key, GLFW_MOD_CONTROL),
                    () -> save(group));
        }
    }

    private List<String> accounts(int group) {
        return settings.list(prefix + "group." + group);
    }

    private void save(int group) {
        List<String> accounts = Members.accounts(sessions.control().selection());
        settings.putList(prefix + "group." + group, accounts);
        notifier.notice("Group " + group + " is " + (accounts.isEmpty() ? "empty" : Counts.named(accounts)) + " now.");
    }

    /** Selects those of the group who are online. With none, the selection stays. */
    private void select(int group) {
        List<String> online = accounts(group).stream()
                .filter(account -> sessions.find(account).isPresent())
                .toList();
        if (online.isEmpty()) {
            notifier.warn("Nobody in group " + group + " is online.");
        } else {
            sessions.control().select(online);
        }
    }
}
