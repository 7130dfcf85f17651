package cairn.render.panel.crew;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_L;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.text.Counts;
import cairn.render.mapview.MapPoint;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Settings;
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
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Offset;
import cairn.session.Sessions;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A row for each session: who it is, how far it has got, and whether it takes orders. */
public final class Switcher {
    public static final float WIDTH = 236;
    public static final String ALL_ACTION = "select-all";
    public static final String LOGIN_ACTION = "login-screen";

    private static final String GROUP = "Characters";

    private static final float ROW = 44;
    private static final float PADDING = 6;

    /** All that a row shows, so that two compare equal unless it must be drawn again. */
    private record Row(
            int index,
            String account,
            String name,
            String status,
            MemberState state,
            Optional<String> trouble,
            boolean onScreen,
            boolean selected) {}

    private final Workspace workspace;
    private final Sessions sessions;
    private final KeyBindings keys;
    private final NumberKeys numbers;
    private final ScrollList list = ScrollList.fromTop();
    private List<Row> rows = List.of();

    public Switcher(Workspace workspace, Sessions sessions, KeyBindings keys, Settings settings, String prefix) {
        this.numbers = new NumberKeys(settings, prefix);
        new SavedGroups(sessions, settings, prefix, workspace.notifier()).bindKeys(keys);
        this.workspace = workspace;
        this.sessions = sessions;
        this.keys = keys;
        KeyChord all = new KeyChord(GLFW_KEY_A, GLFW_MOD_CONTROL);
        keys.add(ALL_ACTION, GROUP, "Select everyone", all, sessions.control()::selectAll);
        keys.add(LOGIN_ACTION, GROUP, "Add an account", KeyChord.of(GLFW_KEY_L), sessions::showLoginScreen);
        for (int i = 0; i < NumberKeys.COUNT; i++) {
            int index = i;
            keys.add(action(i), GROUP, "Go to character " + (i + 1), KeyChord.of(GLFW_KEY_1 + i), () -> take(index));
        }
    }

    /** Returns whether any row has changed. */
    public boolean update() {
        List<Member> selection = sessions.control().selection();
        List<Row> before = rows;
        rows = new ArrayList<>();
        sessions.members().stream()
                .filter(member -> numbers.hasFree() && isRealAccount(member))
                .forEach(member -> numbers.offer(member.account()));
        for (Member member : sessions.members()) {
            rows.add(new Row(
                    numbers.keyOf(member.account()),
                    member.account(),
                    member.character().orElse(member.account()),
                    status(member),
                    member.state(),
                    member.mapTrouble(),
                    !member.isDormant(),
                    selection.contains(member)));
        }
        return !rows.equals(before);
    }

    /** Draws in the top left corner of the room. */
    public void draw(Ui ui, Box room) {
        if (rows.isEmpty()) {
            return;
        }
        boolean withButtons = sessions.anchor().isPresent();
        float extra = 2 * PADDING + (withButtons ? Theme.ROW + PADDING : 0);
        Box box = room.left(WIDTH).top(Math.min(rows.size() * ROW + extra, room.height()));
        ui.panel(box, Theme.GLASS);
        StripLayout parts = new StripLayout(box.inset(PADDING), PADDING);
        if (withButtons) {
            drawButtons(ui, parts.bottom(Theme.ROW));
        }
        list.draw(ui, parts.rest(), rows, ROW, (row, place) -> drawRow(ui, row, place));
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

    private void drawRow(Ui ui, Row row, Box box) {
        boolean alive = row.state() != MemberState.DEAD;
        StripLayout parts = new StripLayout(box.inset(Theme.GAP, 5), 6);
        Box tick = parts.left(18);
        Box end = parts.right(22);
        if (alive) {
            ui.row(box, row.onScreen(), () -> sessions.take(row.account()));
            ui.region(box, otherButtons(row));
            ui.checkbox(tick, "", row.selected(), () -> toggleSelected(row));
            ui.tip(tick, "Ticked characters walk where you click");
            drawEnd(ui, row, end, ui.isHovered(box));
        }
        Box text = parts.rest();
        ui.label(text.top(18), row.name(), Font.BOLD, row.onScreen() ? Theme.ACCENT : Theme.TEXT);
        Box status = text.bottom(15);
        ui.canvas().disc(status.x() + 4, status.centreY(), 3, color(row.state()));
        ui.label(status.withoutLeft(12), row.status(), Font.SMALL, row.trouble().isPresent() ? Theme.BAD : Theme.MUTED);
        row.trouble().ifPresent(why -> ui.tip(text, why));
    }

    private void drawEnd(Ui ui, Row row, Box end, boolean hovered) {
        if (!hovered) {
            keys.chord(action(row.index()))
                    .map(KeyChord::toString)
                    .ifPresent(key -> ui.keycap(end.right(ui.keycapWidth(key)), key));
        }
        ui.symbolButton(end, hovered ? "⋯" : "", "More", () -> openMenu(row, end.x(), end.endY()));
    }

    /** Shift or Ctrl with a click selects, and the right button opens the menu. */
    private PointerTarget otherButtons(Row row) {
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

    private void openMenu(Row row, float x, float y) {
        List<Menu.Choice> choices = new ArrayList<>();
        choices.add(
                new Menu.Choice("Select only this one", () -> sessions.control().select(List.of(row.account()))));
        if (row.state() == MemberState.PLAYING) {
            choices.add(new Menu.Choice("Change character", () -> {
                sessions.member(row.account()).switchCharacter();
                sessions.take(row.account());
            }));
        }
        choices.add(new Menu.Choice("Number key…", () -> openKeyMenu(row, x, y)));
        choices.add(new Menu.Choice("Log out", () -> sessions.drop(row.account())));
        workspace.menu().open(x, y, choices);
    }

    private void openKeyMenu(Row row, float x, float y) {
        workspace
                .menu()
                .open(
                        x,
                        y,
                        IntStream.range(0, NumberKeys.COUNT)
                                .filter(key -> key != row.index())
                                .mapToObj(key -> new Menu.Choice(
                                        (key + 1)
                                                + numbers.holder(key)
                                                        .map(holder -> " (swap with " + holder + ")")
                                                        .orElse(""),
                                        () -> numbers.assign(row.account(), key)))
                                .toList());
    }

    private void toggleSelected(Row row) {
        List<String> accounts =
                new ArrayList<>(Lists.transform(sessions.control().selection(), Member::account));
        if (!accounts.remove(row.account())) {
            accounts.add(row.account());
        }
        sessions.control().select(accounts);
    }

    /** A mistyped name is a member until the server refuses it, and must not use up a number. */
    private boolean isRealAccount(Member member) {
        return member.state() == MemberState.PLAYING
                || (member.state() != MemberState.DEAD && sessions.users().contains(member.account()));
    }

    private void take(int index) {
        numbers.holder(index).ifPresent(account -> {
            if (Members.find(sessions, account).isPresent()) {
                sessions.take(account);
            } else {
                workspace.notifier().warn(account + " is not online.");
            }
        });
    }

    public void forget(String account) {
        numbers.release(account);
    }

    /** Whether a list of keys can leave the action out, since numbers 1 and 2 show the pattern. */
    public static boolean isLaterNumber(String action) {
        return action.matches("(character|select-group|save-group)-[3-9]");
    }

    public static String action(int index) {
        return "character-" + (index + 1);
    }

    private String status(Member member) {
        if (member.state() != MemberState.PLAYING) {
            return member.state() == MemberState.DEAD
                    ? "logging out"
                    : member.state().toString();
        }
        return member.account() + " · " + (member.mapTrouble().isPresent() ? "not recording" : whereabouts(member));
    }

    private String whereabouts(Member member) {
        if (!member.isDormant()) {
            return "on screen";
        }
        Optional<SegmentTile> anchor = sessions.anchor().flatMap(Member::location);
        Optional<SegmentTile> there = member.location();
        if (anchor.isEmpty()) {
            return "online";
        }
        if (there.isEmpty() || member.offset() == Offset.Refusal.UNPROVED) {
            return "not on the map yet";
        }
        if (member.offset() instanceof Offset.Refusal refusal) {
            return refusal == Offset.Refusal.OTHER_MAP ? "on another map" : "in another segment";
        }
        double tiles = MapPoint.centreOf(there.get()).distanceTo(MapPoint.centreOf(anchor.get()));
        return tiles == 0 ? "right here" : Counts.grouped(Math.round(tiles), "tile") + " away";
    }

    private static int color(MemberState state) {
        return switch (state) {
            case PLAYING -> Theme.GOOD;
            case CONNECTING, CHARACTER_LIST, LOADING -> Theme.ACCENT;
            case RECONNECTING -> Theme.BAD;
            case DEAD -> Theme.FAINT;
        };
    }
}
