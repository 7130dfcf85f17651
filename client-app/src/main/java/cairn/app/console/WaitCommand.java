package cairn.app.console;

import static java.util.stream.Collectors.joining;

import cairn.app.screen.Screen;
import cairn.session.Member;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.tools.cli.Failure;
import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** {@code :wait}, and the wait for a finished picture that other commands begin with. */
final class WaitCommand {
    private static final int LONGEST_SECONDS = 86_400;

    /** A camera that follows a walk is never at rest, and a picture of the walk is still wanted. */
    private static final Duration FOR_A_MOVING_VIEW = Duration.ofSeconds(3);

    private final Optional<Sessions> sessions;
    private final Map<String, SessionEvent.Left> departures;
    private final Screen screen;
    private final Ticker clock;

    WaitCommand(Optional<Sessions> sessions, Map<String, SessionEvent.Left> departures, Screen screen, Ticker clock) {
        this.departures = departures;
        this.sessions = sessions;
        this.screen = screen;
        this.clock = clock;
    }

    ConsoleCommand command() {
        return new ConsoleCommand(
                ":wait SECONDS|idle", "waits that long, or until all stand still and the view is complete", call -> {
                    if (call.takes("idle")) {
                        return untilIdle();
                    }
                    double seconds = call.number("SECONDS", 0, LONGEST_SECONDS);
                    call.end();
                    Stopwatch waited = Stopwatch.createStarted(clock);
                    return () -> waited.elapsed(TimeUnit.MILLISECONDS) >= seconds * 1000;
                });
    }

    CommandJob untilViewIsComplete() {
        Stopwatch waited = Stopwatch.createStarted(clock);
        Timeout timeout = new Timeout(clock);
        return CommandJob.nextTurn()
                .then(() -> () -> timeout.until(
                        screen.isComplete()
                                || (screen.isAnyoneWalking() && waited.elapsed().compareTo(FOR_A_MOVING_VIEW) > 0),
                        () -> "the view to load"));
    }

    private CommandJob untilIdle() {
        Timeout timeout = new Timeout(clock);
        AtomicReference<Object> lastSeen = new AtomicReference<>();
        List<Member> awaited = members();
        return () -> {
            awaited.forEach(this::requireNotThrownOut);
            Object progress = List.of(
                    members().stream().map(Member::location).toList(),
                    screen.world().stats().cellBytesUploaded());
            if (!progress.equals(lastSeen.getAndSet(progress))) {
                timeout.renew();
            }
            boolean idle = areSessionsIdle();
            if (idle) {
                members().forEach(WaitCommand::requireRecorded);
            }
            return timeout.until(idle && screen.isComplete(), this::whatIsAwaited);
        };
    }

    /** A member that is gone is not waited for, and the rest would otherwise count as everyone. */
    private void requireNotThrownOut(Member member) {
        SessionEvent.Left left = departures.get(member.account());
        if (left != null && left.failed() && !members().contains(member)) {
            throw new Failure(member.account() + " is not online: " + left.reason());
        }
    }

    private static void requireRecorded(Member member) {
        member.mapTrouble().ifPresent(why -> {
            throw new Failure(member.account() + " is not recording: " + why);
        });
    }

    private boolean areSessionsIdle() {
        return sessions.map(Sessions::isIdle).orElse(true);
    }

    private String whatIsAwaited() {
        return areSessionsIdle()
                ? "the view to load"
                : members().stream()
                        .map(member -> member.isLinkQuiet()
                                ? member.account() + ": no answer from the server"
                                : member.describe())
                        .collect(joining("; ", "these to settle: ", ""));
    }

    private List<Member> members() {
        return sessions.map(Sessions::members).orElse(List.of());
    }
}
