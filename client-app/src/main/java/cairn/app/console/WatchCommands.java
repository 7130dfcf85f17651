package cairn.app.console;

import cairn.render.panel.crew.AlertBoard;
import cairn.render.panel.crew.CrewOrders;
import cairn.render.settings.Settings;
import cairn.session.Alert;
import cairn.session.Member;
import cairn.session.Sessions;
import cairn.session.protocol.Meter;
import cairn.tools.cli.Failure;
import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/** The commands about vitals, alerts and lost connections. */
final class WatchCommands {
    /** No alert ever comes while its kind is switched off. */
    private static final Duration FOR_THE_ALERT = Duration.ofSeconds(5);

    private final Sessions sessions;
    private final Optional<Predicate<String>> attack;
    private final Settings settings;
    private final Executor background;
    private final Ticker clock;

    WatchCommands(PlayControls controls, Settings settings, Executor background, Ticker clock) {
        this.sessions = controls.sessions();
        this.attack = controls.attack();
        this.settings = settings;
        this.background = background;
        this.clock = clock;
    }

    List<ConsoleCommand> all() {
        return List.of(
                ConsoleCommand.immediate(
                        ":session status",
                        "prints everyone's vitals, order and alerts as JSON",
                        call -> call.answer(call.end(this::status))),
                ConsoleCommand.immediate(
                        ":session retry",
                        "retries lost connections now",
                        call -> call.answer(call.end(new CrewOrders(sessions)::retry))),
                ConsoleCommand.immediate(
                        ":alert attack|health|stranger|animal|link on|off",
                        "switches a kind of alert",
                        this::switchAlert),
                new ConsoleCommand(":practice attack USER", "has an animal attack that character", this::attack));
    }

    private String status() {
        JsonArray members = new JsonArray();
        for (Member member : sessions.members()) {
            JsonObject row = new JsonObject();
            row.addProperty("account", member.account());
            row.addProperty("onScreen", !member.isDormant());
            for (Meter meter : Meter.values()) {
                OptionalDouble level = member.meter(meter);
                row.addProperty(
                        Ascii.toLowerCase(meter.name()),
                        level.isPresent() ? (Double) (Math.round(level.getAsDouble() * 1000) / 1000.0) : null);
            }
            row.addProperty("order", member.order().state().toString());
            JsonArray alerts = new JsonArray();
            member.alerts().forEach(alert -> alerts.add(alert.kind().toString()));
            row.add("alerts", alerts);
            members.add(row);
        }
        JsonObject status = new JsonObject();
        status.add("members", members);
        return status.toString();
    }

    private void switchAlert(CommandCall call) {
        Alert.Kind kind = call.nextOf(Alert.Kind.class);
        boolean on = call.onOrOff();
        settings.setOn(AlertBoard.setting(kind), on);
        call.answer(kind + " alerts are " + (on ? "on" : "off"));
    }

    /** Done once the client has heard of the fight, so that the next line of a script sees it. */
    private CommandJob attack(CommandCall call) {
        Predicate<String> server = attack.orElseThrow(
                () -> new Failure(":practice works only in the practice world that cairn play starts itself"));
        Member member = sessions.member(call.rest());
        String account = member.account();
        Stopwatch waited = Stopwatch.createStarted(clock);
        return CommandJob.inBackground(() -> server.test(account), background, attacked -> {
                    if (!attacked) {
                        throw new Failure(account + " is not in the world");
                    }
                    call.answer("an animal attacks " + account);
                })
                .then(() -> () -> member.alerts().stream().anyMatch(alert -> alert.kind() == Alert.Kind.ATTACK)
                        || waited.elapsed().compareTo(FOR_THE_ALERT) > 0);
    }
}
