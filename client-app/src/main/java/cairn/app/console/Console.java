package cairn.app.console;

import static java.util.stream.Collectors.joining;

import cairn.app.screen.Screen;
import cairn.render.panel.CommandHelp;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.tools.cli.Failure;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Ticker;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the command that a line names, and starts it. For the loop's thread. */
public final class Console {
    private final List<ConsoleCommand> commands = new ArrayList<>();

    /** How each account last left. */
    private final Map<String, SessionEvent.Left> departures = new HashMap<>();

    private boolean quitting;

    /** With no sessions, as in {@code cairn view}, it has only the commands that need none. */
    public Console(Optional<PlayControls> controls, Screen screen, Executor background, Ticker clock) {
        Optional<Sessions> sessions = controls.map(PlayControls::sessions);
        controls.ifPresent(play -> {
            commands.addAll(new SessionCommands(play.sessions(), departures, clock).all());
            commands.addAll(new OrderCommands(play.sessions(), background, clock).all());
            commands.addAll(new WatchCommands(play, screen.display().settings(), background, clock).all());
            commands.add(new ConsoleCommand(
                    ":reload",
                    "loads the addons again; everyone stays online",
                    call -> CommandJob.when(call.end(play.reloadAddons()), call::answer)));
        });
        WaitCommand wait = new WaitCommand(sessions, departures, screen, clock);
        commands.add(wait.command());
        commands.addAll(new ViewCommands(sessions, screen, wait, background).all());
        commands.add(ConsoleCommand.immediate(":help [COMMAND]", "lists the commands", this::help));
        commands.add(ConsoleCommand.immediate(":quit", "logs everyone out and ends Cairn", call -> {
            call.end();
            quitting = true;
        }));
    }

    /** Starts a command, whose colon may be left out. Throws if it is unknown, mistyped or refused. */
    public CommandJob start(String line, Consumer<String> answers) {
        String text = withoutColon(line);
        for (ConsoleCommand command : commands) {
            CommandCall call = new CommandCall(command.usage(), text, answers);
            if (command.name().stream().allMatch(word -> call.hasMore() && word.equalsIgnoreCase(call.word()))) {
                return command.action().apply(call);
            }
        }
        throw new Failure("usage: "
                + formsOf(firstWord(text)).stream().map(ConsoleCommand::usage).collect(joining(" | ")));
    }

    /** Takes each tick's events. */
    public void observe(List<SessionEvent> events) {
        Iterables.filter(events, SessionEvent.Left.class).forEach(left -> departures.put(left.account(), left));
    }

    public boolean isQuitting() {
        return quitting;
    }

    public List<CommandHelp> help() {
        return commands.stream()
                .map(command -> new CommandHelp(command.usage(), command.summary()))
                .toList();
    }

    /** Whether a line's command looks at what is drawn. */
    public static boolean needsDrawing(String line) {
        return ViewCommands.DRAWING.stream().anyMatch(firstWord(withoutColon(line))::equalsIgnoreCase);
    }

    /** Whether the next typed line must wait for this one. An order is given only once the server has answered. */
    static boolean holdsBackNext(String line) {
        return Stream.of("wait", "walk", "go", "follow").anyMatch(firstWord(withoutColon(line))::equalsIgnoreCase);
    }

    private void help(CommandCall call) {
        List<ConsoleCommand> shown = call.hasMore() ? formsOf(firstWord(withoutColon(call.rest()))) : commands;
        int width = shown.stream()
                .mapToInt(command -> command.usage().length())
                .max()
                .orElse(0);
        shown.forEach(command -> call.answer(Strings.padEnd(command.usage(), width + 2, ' ') + command.summary()));
    }

    private List<ConsoleCommand> formsOf(String name) {
        List<ConsoleCommand> forms = commands.stream()
                .filter(command -> command.name().get(0).equalsIgnoreCase(name))
                .toList();
        if (forms.isEmpty()) {
            throw new Failure("there is no command :" + Ascii.truncate(name, 40, "...") + " here; :help lists them");
        }
        return forms;
    }

    private static String withoutColon(String line) {
        return CommandCall.SPACE.or(CharMatcher.is(':')).trimLeadingFrom(line);
    }

    private static String firstWord(String text) {
        return text.substring(0, CommandCall.SPACE.indexIn(text + " "));
    }
}
