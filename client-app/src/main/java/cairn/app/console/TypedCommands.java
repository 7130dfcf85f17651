package cairn.app.console;

import cairn.app.cli.Failure;
import cairn.render.panel.Hud;
import java.util.ArrayList;
import java.util.List;

/** The lines typed into the console panel. Each starts at once, whatever earlier ones are still waiting for. */
public final class TypedCommands {
    private final Console console;
    private final Hud hud;
    private final List<Job> unfinished = new ArrayList<>();

    public TypedCommands(Console console, Hud hud) {
        this.console = console;
        this.hud = hud;
        hud.useConsole(console.help(), this::start);
    }

    public void advance() {
        unfinished.removeIf(this::hasEnded);
    }

    private void start(String line) {
        unfinished.add(Job.DONE.then(() -> console.start(line, answer -> hud.print(answer, /* error= */ false))));
    }

    private boolean hasEnded(Job job) {
        try {
            return job.isDone();
        } catch (RuntimeException e) {
            hud.print(Failure.describe(e), /* error= */ true);
            return true;
        }
    }
}
