package cairn.render.panel.crew;

import static java.util.stream.Collectors.joining;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_L;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;

import cairn.render.settings.KeyBindings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Menu;
import cairn.render.ui.PointerTarget;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.session.Alert;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A row for each session: who it is, its vitals, its order and its alerts, and whether it is selected. */
public final class Switcher {
    public static final float WIDTH = 256;
    public static final String ALL_ACTION = "select-all";
    public static final String LOGIN_ACTION = "login-screen";
    static final String GROUP = "Characters";

    private static final float TALLEST_ROW = 44;
    private static final float SHORTEST_ROW = 34;
    private static final float PADDING = 6;
    private static final float METER_WIDTH = 46;

    private final Workspace workspace;
    private final Sessions sessions;
    private final KeyBindings keys;
    private final NumberKeys numbers;
    private final AlertBoard alerts;
    private final OrdersPane orders;
    private final ScrollList list = ScrollList.fromTop();
    private List<SwitcherRow> rows = List.of();

    public Switcher(
            Workspace workspace,
            Sessions sessions,
            KeyBindings keys,
            NumberKeys numbers,
            AlertBoard alerts,
            OrdersPane orders) {
        this.workspace = workspace;
        this.sessions = sessions;
        this.keys = keys;
        this.numbers = numbers;
        this.alerts = alerts;
        this.orders = orders;
        KeyChord all = new KeyChord(GLFW_KEY_A, GLFW_MOD_CONTROL);
        keys.add(ALL_ACTION, GROUP, "Select everyone", all, sessions.control()::selectAll);
        keys.add(LOGIN_ACTION, GROUP, "Add an account", KeyChord.of(GLFW_KEY_L), sessions::showLoginScreen);
        for (int i = 0; i < NumberKeys.COUNT; i++) {
            int key = i;
            keys.add(
                    action(key),
                    GROUP,
                    "Go to character " + (key + 1),
                    KeyChord.of(GLFW_KEY_1 + key),
                    () -> numbers.holder(key).ifPresent(this::take));
        }
    }

    /** Whether a list of keys can leave the action out, since numbers 1 and 2 show the pattern. */
    public static boolean isLaterNumber(String action) {
        return action.matches("(character|select-group|save-group)-[3-9]");
    }

    /** The action of the first number key that would change the screen. */
    public Optional<String> actionToSwitch() {
        return rows.stream().filter(row -> !row.onScreen()).findFirst().map(row -> action(row.key()));
    }

    /** Scrolls to whoever takes the screen or raises an alert. Returns whether any row has changed. */
    public boolean update(List<SessionEvent> events) {
        sessions.members().stream()
                .filter(member -> numbers.hasFree() && isRealAccount(member))
                .forEach(member -> numbers.offer(member.account()));
        List<SwitcherRow> before = rows;
        rows = sessions.members().stream()
                .map(member -> SwitcherRow.of(member, sessions, numbers.keyOf(member.account()), alerts))
                .sorted(Comparator.comparingInt(SwitcherRow::key))
                .toList();
        for (SessionEvent event : events) {
            if (event instanceof SessionEvent.AnchorChanged change) {
                change.account().ifPresent(this::reveal);
            } else if (event instanceof SessionEvent.AlertRaised raised
                    && raised.alert().kind() != Alert.Kind.LINK) {
                reveal(raised.account());
            }
        }
        return !rows.equals(before);
    }

    /** Draws in the top left corner of the room, with rows as tall as will all fit. Returns the height that it took. */
    public float draw(Ui ui, Box room) {
        if (rows.isEmpty()) {
            return 0;
        }
        boolean withButtons = sessions.anchor().isPresent();
        boolean withRetry = rows.stream().anyMatch(SwitcherRow::linkDown);
        float extra = 2 * PADDING + ((withButtons ? 1 : 0) + (withRetry ? 1 : 0)) * (Theme.ROW + PADDING);
        float rowHeight =
                Floats.constrainToRange((int) ((room.height() - extra) / rows.size()), SHORTEST_ROW, TALLEST_ROW);
        Box box = room.left(WIDTH).top(Math.min(rows.size() * rowHeight + extra, room.height()));
        ui.panel(box, Theme.GLASS);
        StripLayout parts = new StripLayout(box.inset(PADDING), PADDING);
        if (withRetry) {
            ui.mainButton(parts.bottom(Theme.ROW), "Retry now", orders::retry);
        }
        if (withButtons) {
            drawButtons(ui, parts.bottom(Theme.ROW));
        }
        list.draw(ui, parts.rest(), rows, rowHeight, (row, place) -> drawRow(ui, row, place));
        return box.height();
    }

    private void drawButtons(Ui ui, Box box) {
        boolean several = rows.size() > 1;
        if (several) {
            ui.button(box.column(0, 2, PADDING), "Select all", sessions.control()::selectAll);
        }
        Box add = several ? box.column(1, 2, PADDING) : box;
        ui.button(add, "Add account", sessions::showLoginScreen);
        ui.tip(add, "Opens the login screen. Everyone stays online");
    }

    private void drawRow(Ui ui, SwitcherRow row, Box box) {
        if (row.highlight() != AlertBoard.Highlight.NONE) {
            float strength = row.highlight() == AlertBoard.Highlight.BRIGHT ? 1 : 0.4f;
            ui.canvas().fill(box.inset(0, 0.5f), Theme.CONTROL_RADIUS, Theme.faded(Theme.ALARM, strength));
        }
        StripLayout parts = new StripLayout(box.inset(Theme.GAP, (box.height() - 32) / 2), 6);
        Box tick = parts.left(18);
        StripLayout heading = new StripLayout(parts.rest().top(18), 4);
        Box end = heading.right(22);
        if (row.state() != MemberState.DEAD) {
            ui.row(box, row.onScreen(), () -> take(row.account()));
            ui.region(box, otherButtons(row));
            ui.checkbox(tick, "", row.selected(), () -> toggleSelected(row));
            ui.tip(tick, "Ticked characters walk where you click");
            drawEnd(ui, row, end, ui.isHovered(box));
        }
        drawMeters(ui, row, heading.right(METER_WIDTH));
        ui.label(heading.rest(), row.name(), Font.BOLD, row.onScreen() ? Theme.ACCENT : Theme.TEXT);
        Box status = parts.rest().bottom(14);
        ui.canvas().disc(status.x() + 4, status.centreY(), 3, linkColor(row));
        int color = row.highlight() == AlertBoard.Highlight.BRIGHT ? Theme.TEXT : row.warns() ? Theme.BAD : Theme.MUTED;
        ui.label(status.withoutLeft(12), row.status(), Font.SMALL, color);
        ui.tip(status, row.status());
    }

    private static void drawMeters(Ui ui, SwitcherRow row, Box box) {
        StripLayout bars = new StripLayout(box.withoutTop(3), 2);
        row.meters().forEach((meter, percent) -> {
            Box bar = bars.top(3);
            ui.canvas().fill(bar, 1.5f, Theme.CONTROL);
            ui.canvas()
                    .fill(
                            bar.left(bar.width() * percent / 100),
                            1.5f,
                            switch (meter) {
                                case HEALTH -> Theme.BAD;
                                case STAMINA -> Theme.INFO;
                                case ENERGY -> Theme.ACCENT;
                            });
        });
        if (ui.isHovered(box)) {
            ui.tip(
                    box,
                    row.meters().entrySet().stream()
                            .map(meter -> Ascii.toLowerCase(meter.getKey().name()) + " " + meter.getValue() + "%")
                            .collect(joining(" · ")));
        }
    }

    private void drawEnd(Ui ui, SwitcherRow row, Box end, boolean hovered) {
        if (!hovered) {
            keys.chord(action(row.key()))
                    .map(KeyChord::toString)
                    .ifPresent(key -> ui.keycap(end.right(ui.keycapWidth(key)), key));
        }
        ui.symbolButton(end, hovered ? "⋯" : "", "More", () -> openMenu(row, end.x(), end.endY()));
    }

    /** Shift or Ctrl with a click selects, and the right button opens the menu. */
    private PointerTarget otherButtons(SwitcherRow row) {
        return new PointerTarget() {
            @Override
            public boolean press(float x, float y, Press press) {
                if (press.secondary()) {
                    openMenu(row, x, y);
                } else if (press.extending()) {
                    toggleSelected(row);
                }
                return press.secondary() || press.extending();
            }
        };
    }

    private void openMenu(SwitcherRow row, float x, float y) {
        String account = row.account();
        List<Menu.Choice> choices = new ArrayList<>();
        choices.add(
                new Menu.Choice("Select only this one", () -> sessions.control().select(List.of(account))));
        if (row.state() == MemberState.PLAYING) {
            choices.add(new Menu.Choice("Have the ticked follow", () -> orders.follow(account)));
            choices.add(new Menu.Choice("Change character", () -> {
                sessions.member(account).switchCharacter();
                sessions.take(account);
            }));
        }
        choices.add(new Menu.Choice("Number key…", () -> workspace.menu().open(x, y, keyChoices(row))));
        choices.add(new Menu.Choice("Log out", () -> sessions.drop(account)));
        workspace.menu().open(x, y, choices);
    }

    private List<Menu.Choice> keyChoices(SwitcherRow row) {
        return IntStream.range(0, NumberKeys.COUNT)
                .filter(key -> key != row.key())
                .mapToObj(key -> new Menu.Choice(
                        (key + 1)
                                + numbers.holder(key)
                                        .map(holder -> " (swap with " + holder + ")")
                                        .orElse(""),
                        () -> numbers.assign(row.account(), key)))
                .toList();
    }

    private void toggleSelected(SwitcherRow row) {
        List<String> accounts =
                new ArrayList<>(Members.accounts(sessions.control().selection()));
        if (!accounts.remove(row.account())) {
            accounts.add(row.account());
        }
        sessions.control().select(accounts);
    }

    private void take(String account) {
        if (sessions.find(account).isEmpty()) {
            workspace.notifier().warn(account + " is not online.");
            return;
        }
        alerts.acknowledge(account);
        sessions.take(account);
    }

    private void reveal(String account) {
        list.reveal(Lists.transform(rows, SwitcherRow::account).indexOf(account));
    }

    /** A mistyped name is a member until the server refuses it, and must not use up a number. */
    private boolean isRealAccount(Member member) {
        return member.state() == MemberState.PLAYING
                || (member.state() != MemberState.DEAD && sessions.users().contains(member.account()));
    }

    private static String action(int key) {
        return "character-" + (key + 1);
    }

    private static int linkColor(SwitcherRow row) {
        return row.linkDown()
                ? Theme.BAD
                : switch (row.state()) {
                    case PLAYING -> Theme.GOOD;
                    case DEAD -> Theme.FAINT;
                    default -> Theme.ACCENT;
                };
    }
}
