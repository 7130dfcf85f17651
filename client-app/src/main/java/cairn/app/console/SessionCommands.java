package cairn.app.console;

import static cairn.app.console.ConsoleCommand.immediate;

import cairn.mapfile.MapFile;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.tools.cli.Failure;
import com.google.common.base.Ticker;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The commands about accounts and their characters. */
final class SessionCommands {

    private static final int LONGEST_MAP_NAME = 100;

    private final Sessions sessions;
    private final Ticker clock;
    private final Map<String, SessionEvent.Left> departures;

    SessionCommands(Sessions sessions, Map<String, SessionEvent.Left> departures, Ticker clock) {
        this.departures = departures;
        this.sessions = sessions;
        this.clock = clock;
    }

    List<ConsoleCommand> all() {
        return List.of(
                immediate(":session users", "lists the accounts with a saved login", this::users),
                new ConsoleCommand(":session add USER [CHAR]", "logs one of them in", this::add),
                immediate(":session list", "says how far each session has got", call -> each(call, Member::describe)),
                new ConsoleCommand(":session drop USER|all", "logs out", this::drop),
                immediate(":session where", "says where each session is", call -> each(call, Member::where)),
                immediate(":session anchor USER", "puts that character on screen", this::anchor),
                immediate(":select USER...|all", "names who takes orders", this::select),
                new ConsoleCommand(
                        ":chrmap [NAME]", "gives the character its own map, or the shared one", this::chrmap));
    }

    private void users(CommandCall call) {
        list(call, sessions.users(), "no saved logins");
    }

    private void each(CommandCall call, Function<Member, String> line) {
        list(call, sessions.members().stream().map(line).toList(), "no sessions");
    }

    private static void list(CommandCall call, List<String> lines, String ifNone) {
        call.end();
        (lines.isEmpty() ? List.of(ifNone) : lines).forEach(call::answer);
    }

    private CommandJob add(CommandCall call) {
        String user = call.word();
        Member member = call.hasMore() ? sessions.add(user, call.rest()) : sessions.add(user);
        call.answer(member.account() + ": " + member.state());
        Timeout timeout = new Timeout(clock);
        return () -> {
            // A member that was logged out in this turn is gone before the tick says why.
            SessionEvent.Left left = departures.get(member.account());
            if (left != null && !sessions.members().contains(member)) {
                throw new Failure(member.account() + " is not online: " + left.reason());
            }
            return timeout.until(isPlaced(member), member::describe);
        };
    }

    private CommandJob drop(CommandCall call) {
        List<Member> leaving = call.takes("all")
                ? sessions.members().stream()
                        .filter(member -> member.state() != MemberState.DEAD)
                        .toList()
                : List.of(sessions.member(call.rest()));
        leaving.forEach(member -> sessions.drop(member.account()));
        list(call, leaving.stream().map(member -> "dropped " + member.account()).toList(), "no sessions");
        Timeout timeout = new Timeout(clock);
        return () -> timeout.until(Collections.disjoint(sessions.members(), leaving), () -> "the logout");
    }

    private void anchor(CommandCall call) {
        String user = call.rest();
        sessions.take(user);
        call.answer(sessions.member(user).account() + " is on screen");
    }

    private void select(CommandCall call) {
        if (call.takes("all")) {
            sessions.control().selectAll();
        } else {
            List<String> users = Lists.newArrayList(call.word());
            while (call.hasMore()) {
                users.add(call.word());
            }
            sessions.control().select(users);
        }
        List<String> selected = Lists.transform(sessions.control().selection(), Member::account);
        call.answer("selected " + (selected.isEmpty() ? "nobody" : String.join(", ", selected)));
    }

    private CommandJob chrmap(CommandCall call) {
        String name = call.hasMore() ? call.rest() : "";
        if (name.length() > LONGEST_MAP_NAME) {
            throw new Failure("a map's name has at most " + LONGEST_MAP_NAME + " characters");
        }
        Member member = OrderCommands.onScreen(sessions);
        CompletableFuture<MapFile> map = member.useMap(name);
        String answer = member.account() + " records into " + (name.isEmpty() ? "the shared map" : "the map " + name);
        Timeout timeout = new Timeout(clock);
        return CommandJob.when(map, opened -> call.answer(answer))
                .then(() -> () -> timeout.until(
                        sessions.isIdle() || (member.map().equals(Optional.of(map.join())) && isPlaced(member)),
                        () -> "that map"));
    }

    /** Whether it is in the world, and either located on its map or settled without one. */
    private boolean isPlaced(Member member) {
        return member.state() == MemberState.PLAYING && (member.base().isPresent() || sessions.isIdle());
    }
}
