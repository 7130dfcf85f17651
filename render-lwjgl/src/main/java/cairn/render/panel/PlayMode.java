package cairn.render.panel;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;

import cairn.render.mapview.MapHost;
import cairn.render.panel.crew.CrewOnMap;
import cairn.render.panel.crew.SavedCrew;
import cairn.render.panel.crew.Switcher;
import cairn.render.panel.login.CharacterScreen;
import cairn.render.panel.login.LoginScreen;
import cairn.render.panel.login.ServerInfo;
import cairn.render.settings.InputHint;
import cairn.render.settings.KeyBindings;
import cairn.render.ui.Box;
import cairn.render.ui.Focus;
import cairn.render.ui.Font;
import cairn.render.ui.Notifier;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.protocol.ChatChannel;
import cairn.session.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The panels of a client with sessions: login, character choice, the switcher and chat. */
final class PlayMode implements HudMode {
    private enum Screen {
        LOGIN,
        CHARACTERS,
        WORLD
    }

    /** What the screens show besides the switcher's rows. */
    private record ScreenState(
            Screen screen,
            List<String> savedLogins,
            Optional<String> denial,
            Optional<List<String>> characters,
            Optional<List<ChatChannel>> channels) {}

    private final Workspace workspace;
    private final Sessions sessions;
    private final KeyBindings keys;
    private final CrewOnMap crew;
    private final LoginScreen login;
    private final CharacterScreen characters;
    private final Switcher switcher;
    private final SavedCrew savedCrew;
    private final ChatPane chat;
    private final Shortcut openChat;
    private Optional<Member> lastAnchor = Optional.empty();
    private ScreenState seen;

    PlayMode(Workspace workspace, KeyBindings keys, Hud.Setup setup, Sessions sessions, ServerInfo server) {
        this.workspace = workspace;
        this.sessions = sessions;
        this.keys = keys;
        this.crew = new CrewOnMap(sessions, setup.viewpoint(), workspace.notifier(), keys);

        this.characters = new CharacterScreen(sessions);
        this.chat = new ChatPane(workspace, sessions, setup.ticker());
        this.openChat = Shortcut.bind(keys, "chat", "Chat", GLFW_KEY_ENTER, chat::open);
        String prefix = "crew." + server.name() + ".";
        this.switcher = new Switcher(workspace, sessions, keys, setup.settings(), prefix);
        this.savedCrew = new SavedCrew(sessions, setup.settings(), prefix);
        this.login = new LoginScreen(workspace, sessions, server, savedCrew, switcher::forget);
        this.seen = screenState();
    }

    @Override
    public Scene scene() {
        return sessions.scene();
    }

    @Override
    public MapHost surroundings() {
        return crew;
    }

    @Override
    public boolean update(List<SessionEvent> events) {
        events.forEach(this::announce);
        savedCrew.update(events);
        ScreenState before = seen;
        seen = screenState();
        if (seen.screen() != before.screen()) {
            changeScreen(before.screen());
        }
        if (sessions.anchor().isPresent()) {
            lastAnchor = sessions.anchor();
        }
        boolean rowsChanged = switcher.update();
        return chat.update(events) || rowsChanged || !seen.equals(before);
    }

    private void changeScreen(Screen left) {
        if (seen.screen() == Screen.LOGIN) {
            workspace.windows().closeAll();
        }
        if (left != Screen.WORLD && workspace.windows().isEmpty()) {
            workspace.router().focus(null);
        }
        login.leave();
        characters.reset();
    }

    private void tell(String text, boolean error) {
        if (error) {
            workspace.notifier().warn(text);
        } else {
            workspace.notifier().notice(text);
        }
    }

    private void announce(SessionEvent event) {
        Notifier notifier = workspace.notifier();
        if (event instanceof SessionEvent.Notice notice) {
            tell(
                    isOnScreen(notice.account()) ? notice.text() : notice.account() + ": " + notice.text(),
                    notice.error());
        } else if (event instanceof SessionEvent.CrewNotice notice) {
            tell(notice.text(), notice.error());
        } else if (event instanceof SessionEvent.Left left && left.failed() && !isOnLoginForm(left.reason())) {
            notifier.warn(left.account() + ": " + left.reason());
        } else if (event instanceof SessionEvent.Chat heard
                && heard.line().channel().kind() == ChatChannel.Kind.PRIVATE
                && !isOnScreen(heard.account())) {
            notifier.notice(heard.account() + " has a message from "
                    + heard.line().channel().title() + ".");
        }
    }

    private boolean isOnScreen(String account) {
        return sessions.anchor().map(Member::account).equals(Optional.of(account));
    }

    private boolean isOnLoginForm(String reason) {
        return screen() == Screen.LOGIN && sessions.denial().equals(Optional.of(reason));
    }

    @Override
    public boolean showsWorld() {
        return screen() == Screen.WORLD;
    }

    @Override
    public void draw(Ui ui) {
        Box room = ui.screen().inset(Theme.MARGIN);
        switch (screen()) {
            case LOGIN -> login.draw(ui);
            case CHARACTERS -> characters.draw(ui, sessions.anchor().orElseThrow());
            case WORLD -> chat.drawRecent(ui, room.withoutBottom(2 * (Theme.BAR + Theme.GAP)));
        }
        switcher.draw(ui, room.top(room.height() * 0.6f));
        if (screen() == Screen.LOGIN && wayBack().isPresent()) {
            Box box = room.bottom(Theme.BAR).left(190);
            ui.panel(box, Theme.GLASS);
            ui.row(box.inset(4), false, this::back);
            float cap = ui.keycap(box.withoutLeft(Theme.MARGIN), "Esc");
            ui.label(box.withoutLeft(Theme.MARGIN + cap + 6), "Back to the game", Font.BODY, Theme.TEXT);
        }
    }

    @Override
    public Optional<Focus> restingFocus() {
        return switch (screen()) {
            case LOGIN -> Optional.of(login.focus());
            case CHARACTERS -> Optional.of(characters);
            case WORLD -> Optional.empty();
        };
    }

    @Override
    public boolean back() {
        Optional<Member> member = screen() == Screen.LOGIN ? wayBack() : Optional.empty();
        member.ifPresent(found -> sessions.take(found.account()));
        return member.isPresent();
    }

    /** Whoever had the screen last, or else anyone in the world. */
    private Optional<Member> wayBack() {
        return lastAnchor
                .filter(member -> member.state() != MemberState.DEAD)
                .or(() -> sessions.members().stream()
                        .filter(member -> member.state() == MemberState.PLAYING)
                        .findFirst());
    }

    @Override
    public List<Shortcut> tools() {
        return List.of(openChat);
    }

    @Override
    public List<InputHint> tips() {
        List<InputHint> tips = new ArrayList<>(List.of(new InputHint("Click", "Walk"), new InputHint("Wheel", "Zoom")));
        if (sessions.control().isRtsMode()) {
            int other = sessions.members().get(0).isDormant() ? 0 : 1;
            keys.hint(Switcher.action(other), "Switch character").ifPresent(tips::add);
            keys.hint(Switcher.ALL_ACTION, "Walk together").ifPresent(tips::add);
        } else {
            keys.hint(Switcher.LOGIN_ACTION, "Add an account").ifPresent(tips::add);
        }
        return tips;
    }

    @Override
    public List<InputHint> gestures() {
        return List.of(
                new InputHint("Click", "Walk the ticked characters there"),
                new InputHint("Right click", "Use a thing, as the one on screen"),
                new InputHint("Wheel", "Zoom, right out to the whole map"),
                new InputHint("Middle drag", "Turn; pan under :cam rts"),
                new InputHint("Ctrl+middle drag", "Turn and tilt"),
                new InputHint("Click a name", "Put that character on screen"),
                new InputHint("Shift+click a name", "Tick or untick it"),
                new InputHint("Drop a .hmap", "Import it"));
    }

    private Screen screen() {
        return sessions.anchor()
                .map(member -> member.state() == MemberState.PLAYING ? Screen.WORLD : Screen.CHARACTERS)
                .orElse(Screen.LOGIN);
    }

    private ScreenState screenState() {
        return new ScreenState(
                screen(),
                screen() == Screen.LOGIN ? sessions.users() : List.of(),
                sessions.denial(),
                sessions.anchor().map(Member::characters),
                sessions.anchor().map(Member::channels));
    }
}
