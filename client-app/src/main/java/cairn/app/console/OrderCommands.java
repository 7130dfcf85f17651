package cairn.app.console;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.query.TypedText;
import cairn.render.panel.crew.CrewOrders;
import cairn.session.Member;
import cairn.session.Ordered;
import cairn.session.Sessions;
import cairn.session.protocol.Click;
import cairn.session.protocol.FlowerMenu;
import cairn.session.protocol.ServerWindow;
import cairn.session.protocol.Speed;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import cairn.tools.cli.Failure;
import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/** The commands that give orders to the selection, and that click and answer as the character on screen. */
final class OrderCommands {
    private static final int FARTHEST_WALK = 1_000_000;
    private static final Duration FOR_A_MENU = Duration.ofSeconds(30);

    private final Sessions sessions;
    private final CrewOrders orders;
    private final Executor background;
    private final Ticker clock;

    OrderCommands(Sessions sessions, Executor background, Ticker clock) {
        this.sessions = sessions;
        this.orders = new CrewOrders(sessions);
        this.background = background;
        this.clock = clock;
    }

    List<ConsoleCommand> all() {
        return List.of(
                new ConsoleCommand(
                        ":walk DX DY", "walks the selection that many tiles from the screen's character", this::walk),
                new ConsoleCommand(":go MARKER", "walks the selection to the nearest marker of that name", this::go),
                order(":stop", "ends the selection's orders", call -> call.end(orders::stop)),
                new ConsoleCommand(":follow USER", "has the selection follow that member", this::follow),
                order(
                        ":speed crawl|walk|run|sprint",
                        "sets the selection's speed",
                        call -> orders.setSpeed(call.oneOf(Speed.class))),
                order(":swim on|off", "switches the selection's swimming", call -> orders.setSwimming(call.onOrOff())),
                order(":hearth", "sends the selection to their hearth fires", call -> call.end(orders::travelToHearth)),
                ConsoleCommand.immediate(":use OBJECT", "right-clicks the nearest object of that name", this::use),
                new ConsoleCommand(
                        ":choose TEXT", "picks from the game's menu, or presses a window's button", this::choose));
    }

    private static ConsoleCommand order(String usage, String summary, Function<CommandCall, Ordered> order) {
        return ConsoleCommand.immediate(
                usage, summary, call -> call.answer(order.apply(call).toString()));
    }

    /** Checks the links first, so that nobody whose link has just died is counted as ordered. */
    private CommandJob overCheckedLinks(CommandCall call, Supplier<Ordered> order) {
        List<Member> recipients = orders.recipients();
        recipients.forEach(Member::checkLink);
        CommandJob checked = () -> recipients.stream().noneMatch(Member::isCheckingLink);
        return checked.then(() -> {
            call.answer(order.get().toString());
            return CommandJob.DONE;
        });
    }

    private CommandJob follow(CommandCall call) {
        String leader = call.rest();
        return overCheckedLinks(call, () -> sessions.control().follow(leader));
    }

    private CommandJob walk(CommandCall call) {
        int east = call.wholeNumber("DX", -FARTHEST_WALK, FARTHEST_WALK);
        int south = call.wholeNumber("DY", -FARTHEST_WALK, FARTHEST_WALK);
        call.end();
        return overCheckedLinks(call, () -> sessions.control().walkBy(east, south));
    }

    private CommandJob go(CommandCall call) {
        String name = call.rest();
        Member anchor = onScreen(sessions);
        MapSnapshot map = anchor.map()
                .orElseThrow(() -> new Failure(anchor.account() + " has no map open"))
                .snapshot();
        Optional<SegmentTile> here = anchor.location();
        Comparator<SegmentTile> nearest = Comparator.comparingDouble(
                tile -> here.filter(at -> at.segment().equals(tile.segment()))
                        .map(tile::distanceTo)
                        .orElse(Double.POSITIVE_INFINITY));
        CompletableFuture<SegmentTile> goal = CompletableFuture.supplyAsync(
                () -> Collections.min(Lists.transform(MarkerNames.all(map, name), LocatedMarker::tile), nearest),
                background);
        CommandJob found = goal::isDone;
        return found.then(() -> overCheckedLinks(call, () -> orders.walk(goal.join(), /* waypoint= */ false)));
    }

    private void use(CommandCall call) {
        String name = call.rest();
        Member anchor = onScreen(sessions);
        Position here = anchor.position().orElseThrow(() -> new Failure(anchor.account() + " is not in the world"));
        SceneObject object = anchor.objects().stream()
                .filter(each -> each.kind() != ObjectKind.PLAYER || !each.at().equals(here))
                .filter(each ->
                        TypedText.loose(each.name() + "/" + each.resource()).contains(TypedText.loose(name)))
                .min(Comparator.comparingDouble(each -> each.at().distanceTo(here)))
                .orElseThrow(() -> new Failure(anchor.account() + " sees no " + name));
        sessions.control().clickObject(object.id(), object.at(), Click.RIGHT.button(), 0);
        call.answer(anchor.account() + " uses " + object.name());
    }

    /** The character may have to walk up to the object first, so the menu is waited for. */
    private CommandJob choose(CommandCall call) {
        String wanted = TypedText.loose(call.rest());
        Member anchor = onScreen(sessions);
        Stopwatch waited = Stopwatch.createStarted(clock);
        return () -> {
            Map<String, Runnable> choices = choicesOf(anchor);
            Optional<String> match = choices.keySet().stream()
                    .filter(text -> TypedText.loose(text).startsWith(wanted))
                    .min(Comparator.comparingInt(String::length));
            if (match.isPresent()) {
                requireNonNull(choices.get(match.get())).run();
                call.answer("chose " + match.get());
            } else if (anchor.menu().isPresent() || waited.elapsed().compareTo(FOR_A_MENU) > 0) {
                throw new Failure("the game offers "
                        + (choices.isEmpty() ? "no choice" : "only: " + String.join(", ", choices.keySet())));
            }
            return match.isPresent();
        };
    }

    private static Map<String, Runnable> choicesOf(Member member) {
        Map<String, Runnable> choices = new LinkedHashMap<>();
        List<String> menu = member.menu().map(FlowerMenu::choices).orElse(List.of());
        menu.forEach(text -> choices.put(text, () -> member.choose(menu.indexOf(text))));
        for (ServerWindow window : Lists.reverse(member.windows())) {
            for (ServerWindow.Button button : Iterables.filter(window.parts(), ServerWindow.Button.class)) {
                if (button.enabled()) {
                    choices.putIfAbsent(button.text(), () -> member.press(button));
                }
            }
        }
        return choices;
    }

    static Member onScreen(Sessions sessions) {
        return sessions.anchor().orElseThrow(() -> new Failure("no character is on screen"));
    }
}
