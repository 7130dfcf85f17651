package cairn.render.panel.crew;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_R;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;

import cairn.mapfile.internal.text.Counts;
import cairn.render.settings.KeyBindings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Menu;
import cairn.render.ui.Pane;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.session.Member;
import cairn.session.Ordered;
import cairn.session.Sessions;
import cairn.session.protocol.Speed;
import com.google.common.base.CaseFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The orders that have a key, and the window with buttons for those and the rest. */
public final class OrdersPane implements Pane {
    public static final String STOP_ACTION = "stop";

    /** What the window shows of the recipients. A speed or swimming shows as on only if all of them have it. */
    private record Summary(List<String> accounts, Set<Optional<Speed>> speeds, boolean swimming) {}

    private final Workspace workspace;
    private final Sessions sessions;
    private final CrewOrders orders;
    private Summary shown = new Summary(List.of(), Set.of(), false);

    public OrdersPane(Workspace workspace, Sessions sessions, KeyBindings keys) {
        this.workspace = workspace;
        this.sessions = sessions;
        this.orders = new CrewOrders(sessions);
        keys.add(STOP_ACTION, Switcher.GROUP, "Stop", KeyChord.of(GLFW_KEY_S), this::stop);
        keys.add("follow", Switcher.GROUP, "Follow the one on screen", KeyChord.of(GLFW_KEY_F), this::followAnchor);
        keys.add("retry", Switcher.GROUP, "Retry lost connections", KeyChord.of(GLFW_KEY_R), this::retry);
    }

    /** Returns whether the window has something new to show. */
    public boolean update() {
        if (!workspace.windows().isOpen(this)) {
            return false;
        }
        Summary before = shown;
        List<Member> members = orders.recipients();
        shown = new Summary(
                Members.accounts(members),
                members.stream().map(Member::speed).collect(Collectors.toSet()),
                !members.isEmpty() && members.stream().allMatch(Member::isSwimming));
        return !shown.equals(before);
    }

    @Override
    public String title() {
        return "Orders";
    }

    @Override
    public Box defaultPlace(Box screen) {
        return screen.inset(Theme.MARGIN)
                .withoutBottom(2 * (Theme.BAR + Theme.GAP))
                .bottom(leastHeight())
                .right(leastWidth());
    }

    @Override
    public float leastWidth() {
        return 300;
    }

    @Override
    public float leastHeight() {
        return 208;
    }

    @Override
    public void draw(Ui ui, Box body) {
        StripLayout rows = new StripLayout(body, Theme.GAP);
        String names = shown.accounts().isEmpty() ? "nobody" : Counts.named(shown.accounts());
        ui.label(rows.top(18), "For " + names, Font.BODY, Theme.MUTED);
        Box walking = rows.top(Theme.ROW);
        ui.button(walking.column(0, 2, Theme.GAP), "Stop", this::stop);
        ui.button(walking.column(1, 2, Theme.GAP), "Follow", this::followAnchor);
        ui.tip(walking.column(1, 2, Theme.GAP), "The others follow the character on screen");
        Box speeds = rows.top(Theme.ROW);
        ui.canvas().fill(speeds, Theme.CONTROL_RADIUS, Theme.WELL);
        List<Speed> all = List.of(Speed.values());
        for (Speed speed : all) {
            ui.toggle(
                    speeds.column(all.indexOf(speed), all.size(), 0),
                    CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, speed.name()),
                    shown.speeds().equals(Set.of(Optional.of(speed))),
                    () -> report(orders.setSpeed(speed)));
        }
        boolean swimming = shown.swimming();
        ui.checkbox(rows.top(22), "Swimming", swimming, () -> report(orders.setSwimming(!swimming)));
        Box hearth = rows.top(Theme.ROW);
        Menu.Choice confirm = new Menu.Choice("Send " + names + " home", () -> report(orders.travelToHearth()));
        ui.button(
                hearth,
                "Travel to the hearth…",
                () -> workspace.menu().open(hearth.x(), hearth.endY(), List.of(confirm)));
    }

    void follow(String leader) {
        report(sessions.control().follow(leader));
    }

    void retry() {
        workspace.notifier().notice(orders.retry());
    }

    private void stop() {
        report(orders.stop());
    }

    private void followAnchor() {
        sessions.anchor().ifPresent(member -> follow(member.account()));
    }

    private void report(Ordered ordered) {
        if (!ordered.refusals().isEmpty()) {
            workspace.notifier().warn(ordered.toString());
        }
    }
}
