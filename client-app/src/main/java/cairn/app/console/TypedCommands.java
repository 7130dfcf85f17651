package cairn.app.console;

import cairn.render.panel.Hud;
import cairn.tools.cli.Failure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** The lines typed into the console panel. They start in order, and only {@code :wait} and walks hold back the next. */
public final class TypedCommands {
    private final Console console;
    private final Hud hud;
    private final Queue<String> lines = new ArrayDeque<>();
    private final List<CommandJob> unfinished = new ArrayList<>();
    private CommandJob waiting = CommandJob.DONE;

    public TypedCommands(Console console, Hud hud) {
        this.console = console;
        this.hud = hud;
        hud.useConsole(console.help(), this::type);
    }

    void type(String line) {
        lines.add(line);
    }

    /** Starts at most one line, so that the next sees what it did. */
    public void advance() {
        String line = unfinished.contains(waiting) ? null : lines.poll();
        if (line != null) {
            CommandJob job =
                    CommandJob.DONE.then(() -> console.start(line, answer -> hud.print(answer, /* error= */ false)));
            unfinished.add(job);
            waiting = Console.holdsBackNext(line) ? job : CommandJob.DONE;
        }
        unfinished.removeIf(this::hasEnded);
    }

    private boolean hasEnded(CommandJob job) {
        try {
            return job.isDone();
        } catch (RuntimeException e) {
            hud.print(Failure.describe(e), /* error= */ true);
            return true;
        }
    }
}
