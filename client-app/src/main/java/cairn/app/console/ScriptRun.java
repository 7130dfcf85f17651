package cairn.app.console;

import cairn.tools.cli.Failure;
import java.util.Optional;
import java.util.function.Consumer;

/** A script under way. Each line starts a turn after the one before it, and so sees what that one did. */
public final class ScriptRun {
    private final Script script;
    private final Console console;
    private final Consumer<String> answers;
    private final Runnable wake;
    private String place = "before the script began";
    private CommandJob job;

    /** The first line waits until the accounts that log in at the start are in the world and on the map. */
    public ScriptRun(Script script, Console console, Consumer<String> answers, Runnable wake) {
        this.script = script;
        this.console = console;
        this.answers = answers;
        this.wake = wake;
        this.job = CommandJob.nextTurn().then(() -> console.start(":wait idle", answers));
    }

    /** Goes a step further, and returns whether the script is over. Throws a failure that names its line. */
    public boolean advance() {
        try {
            if (!job.isDone()) {
                return false;
            }
            job = CommandJob.DONE;
            Optional<Script.Line> line = script.next();
            if (line.isPresent()) {
                place = line.get().place();
                job = console.start(line.get().text(), answers);
                wake.run();
                return false;
            }
        } catch (RuntimeException e) {
            throw new Failure(place, e);
        }
        return script.isOver();
    }

    /** Where the script has got to, for a message. */
    public String place() {
        return place;
    }
}
