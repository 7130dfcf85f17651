package cairn.render.panel;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_O;

import cairn.render.mapview.MapHost;
import cairn.render.panel.crew.AlertBoard;
import cairn.render.panel.crew.CrewOnMap;
import cairn.render.panel.crew.NumberKeys;
import cairn.render.panel.crew.OrdersPane;
import cairn.render.panel.crew.SavedCrew;
import cairn.render.panel.crew.SavedGroups;
import cairn.render.panel.crew.Switcher;
import cairn.render.panel.dialog.GameDialogs;
import cairn.render.panel.login.CharacterScreen;
import cairn.render.panel.login.LoginScreen;
import cairn.render.panel.login.ServerInfo;
import cairn.render.settings.InputHint;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Focus;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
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

    private static final float WIDE_ENOUGH_FOR_CHAT_AND_BARS = 1120;

    private final Workspace workspace;
    private final Sessions sessions;
    private final KeyBindings keys;
    private final CrewOnMap crew;
    private final LoginScreen login;
    private final CharacterScreen characters;
    private final Switcher switcher;
    private final AlertBoard alerts;
    private final OrdersPane orders;
    private final GameDialogs dialogs;
    private final SavedCrew savedCrew;
    private final ChatPane chat;
    private final List<Shortcut> tools;
    private Optional<Member> lastAnchor = Optional.empty();
    private ScreenState seen;
    private boolean dialogsUndrawn;

    PlayMode(Workspace workspace, KeyBindings keys, Hud.Setup setup, Sessions sessions, ServerInfo server) {
        this.workspace = workspace;
        this.sessions = sessions;
        this.keys = keys;
        this.crew = new CrewOnMap(sessions, setup.viewpoint(), workspace.notifier());

        this.characters = new CharacterScreen(sessions);
        this.chat = new ChatPane(workspace, sessions, setup.ticker());
        this.dialogs = new GameDialogs(workspace, sessions);

        this.tools = List.of(
                Shortcut.bind(keys, "orders", "Orders", GLFW_KEY_O, this::toggleOrders),
                Shortcut.bind(keys, "chat", "Chat", GLFW_KEY_ENTER, chat::open));
        this.orders = new OrdersPane(workspace, sessions, keys);
        Settings settings = setup.settings();
        String prefix = "crew." + server.name() + ".";
        NumberKeys numbers = new NumberKeys(settings, prefix);
        this.alerts = new AlertBoard(sessions, settings, keys, workspace.notifier(), setup.ticker());
        this.switcher = new Switcher(workspace, sessions, keys, numbers, alerts, orders);
        new SavedGroups(sessions, settings, prefix, workspace.notifier()).bindKeys(keys);
        this.savedCrew = new SavedCrew(sessions, settings, prefix);
        this.login = new LoginScreen(workspace, sessions, server, savedCrew, numbers::release);
        this.seen = screenState();
    }

    @Override
    public Scene scene() {
        return sessions.scene();
    }

    @Override
    public MapHost mapHost() {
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
        boolean changed = alerts.update(events);
        changed |= switcher.update(events);
        changed |= orders.update();
        changed |= chat.update(events);
        dialogsUndrawn |= dialogs.update();
        return changed || dialogsUndrawn || !seen.equals(before);
    }

    private void toggleOrders() {
        workspace.windows().toggle(orders);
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

    private void announce(SessionEvent event) {
        Notifier notifier = workspace.notifier();
        if (event instanceof SessionEvent.Notice notice) {
            notifier.tell(
                    isOnScreen(notice.account()) ? notice.text() : notice.account() + ": " + notice.text(),
                    notice.error());
        } else if (event instanceof SessionEvent.CrewNotice notice) {
            notifier.tell(notice.text(), notice.error());
        } else if (event instanceof SessionEvent.Left left && left.failed() && !isOnLoginForm(left.reason())) {
            notifier.warnUntilDismissed(left.account() + ": " + left.reason());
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
        if (screen() == Screen.LOGIN) {
            login.draw(ui);
        } else if (screen() == Screen.CHARACTERS) {
            characters.draw(ui, sessions.anchor().orElseThrow());
        }
        float taken = switcher.draw(ui, room.withoutBottom(ChatPane.height(ui.screen()) + Theme.GAP));
        if (screen() == Screen.WORLD) {
            float bars = room.width() < WIDE_ENOUGH_FOR_CHAT_AND_BARS ? 2 * (Theme.BAR + Theme.GAP) : 0;
            chat.drawRecent(ui, room.withoutTop(taken + Theme.GAP).withoutBottom(bars));
        }
        if (screen() == Screen.LOGIN && wayBack().isPresent()) {
            Box box = room.bottom(Theme.BAR).left(190);
            ui.panel(box, Theme.GLASS);
            ui.row(box.inset(4), false, this::back);
            float cap = ui.keycap(box.withoutLeft(Theme.MARGIN), "Esc");
            ui.label(box.withoutLeft(Theme.MARGIN + cap + 6), "Back to the game", Font.BODY, Theme.TEXT);
        }
    }

    @Override
    public Box drawOnTop(Ui ui, Box noticeRoom) {
        Box rest = alerts.drawBanner(ui, noticeRoom);
        dialogs.drawMenu(ui);
        dialogsUndrawn = false;
        return rest;
    }

    @Override
    public boolean isUrgent() {
        return dialogsUndrawn || alerts.isFlashing();
    }

    @Override
    public boolean key(KeyChord chord) {
        return dialogs.key(chord);
    }

    @Override
    public void beforePress(float x, float y) {
        dialogs.beforePress(x, y);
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
        return tools;
    }

    @Override
    public List<InputHint> tips() {
        List<InputHint> tips = new ArrayList<>(List.of(new InputHint("Click", "Walk"), new InputHint("Wheel", "Zoom")));
        keys.hint(OrdersPane.STOP_ACTION, "Stop").ifPresent(tips::add);
        if (sessions.control().isRtsMode()) {
            switcher.actionToSwitch()
                    .flatMap(action -> keys.hint(action, "Switch character"))
                    .ifPresent(tips::add);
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
                new InputHint("Shift+click", "Add a waypoint"),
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
                .map(member -> hasWorld(member) ? Screen.WORLD : Screen.CHARACTERS)
                .orElse(Screen.LOGIN);
    }

    /** During an outage the world stays as it was last seen. */
    private boolean hasWorld(Member anchor) {
        boolean choosing = anchor.state() == MemberState.CHARACTER_LIST
                && !anchor.characters().isEmpty();
        return anchor.state() == MemberState.PLAYING
                || (!choosing && sessions.scene().onScreen().isPresent());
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
