package cairn.render.panel.crew;

import cairn.render.settings.Settings;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Who was last online on one server, as which characters, so that one click logs them all in again. */
public final class SavedCrew {
    private final Sessions sessions;
    private final Settings settings;
    private final String prefix;

    /** The crew that the last run left. It stays on offer while this run saves its own. */
    private final List<String> offered;

    private final String offeredOnScreen;

    /** Those online, and those who left against the player's will. */
    private final Set<String> crew = new LinkedHashSet<>();

    /** Settings are kept under the prefix, which names the server. */
    public SavedCrew(Sessions sessions, Settings settings, String prefix) {
        this.sessions = sessions;
        this.settings = settings;
        this.prefix = prefix;
        this.offered = settings.list(prefix + "online");
        this.offeredOnScreen = settings.text(prefix + "onScreen", "");
    }

    /** Saves the crew as it is now. Nothing is saved while nobody is in the world, so that leaving forgets no one. */
    public void update(List<SessionEvent> events) {
        for (SessionEvent event : events) {
            if (event instanceof SessionEvent.Left left && !left.failed()) {
                crew.remove(left.account());
            }
        }
        boolean anyonePlaying = false;
        for (Member member : sessions.members()) {
            // Until the server accepts a name, it may be a mistake, or a password in the wrong field.
            if (member.state() != MemberState.DEAD && member.state() != MemberState.CONNECTING) {
                anyonePlaying |= member.state() == MemberState.PLAYING;
                crew.add(member.account());
                member.character().ifPresent(name -> settings.put(characterSetting(member.account()), name));
            }
        }
        if (anyonePlaying) {
            settings.putList(prefix + "online", List.copyOf(crew));
            sessions.anchor().ifPresent(member -> settings.put(prefix + "onScreen", member.account()));
        }
    }

    /** The accounts that {@link #logIn} would bring online: those of the crew that are offline and have a saved login. */
    public List<String> offline() {
        List<String> saved = sessions.users();
        return Stream.concat(offered.stream(), crew.stream())
                .distinct()
                .filter(account -> saved.stream().anyMatch(account::equalsIgnoreCase))
                .filter(account -> sessions.find(account).isEmpty())
                .toList();
    }

    public void logIn() {
        List<String> accounts = offline();
        crew.addAll(accounts);
        for (String account : accounts) {
            String character = settings.text(characterSetting(account), "");
            Member unused = character.isEmpty() ? sessions.add(account) : sessions.add(account, character);
        }
        accounts.stream()
                .filter(offeredOnScreen::equals)
                .findFirst()
                .or(() -> accounts.stream().findFirst())
                .ifPresent(sessions::take);
    }

    private String characterSetting(String account) {
        return prefix + "character." + account;
    }
}
