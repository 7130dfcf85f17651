package cairn.tools.command;

import cairn.mapfile.Progress;
import cairn.tools.cli.Interruption;
import cairn.tools.cli.TerminalText;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the map commands share: results on standard output, as text or JSON, and all else on standard error. */
public abstract class MapTask implements Callable<Integer> {
    public static final String EXAMPLE = "%nExample:%n";

    private final Interruption interruption = new Interruption();
    private @Nullable ProgressBar bar;

    @Spec
    private CommandSpec spec;

    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    protected abstract Report perform();

    /** Whether the output is all that the command is run for, so that a full disk under it is a failure. */
    protected boolean onlyPrints() {
        return false;
    }

    @Override
    public final Integer call() {
        refuseOptionsBeforeTheCommand();
        int status = ExitCode.SOFTWARE;
        try {
            Report report = performThenClearBar();
            PrintWriter out = spec.commandLine().getOut();
            out.print(json ? report.asJson() : report.asText());
            out.flush();
            boolean lost = onlyPrints() && (out.checkError() || System.out.checkError());
            if (lost) {
                warn("cannot write to standard output");
            }
            status = report.isFailure() || lost ? ExitCode.SOFTWARE : ExitCode.OK;
        } catch (CancellationException e) {
            warn("cancelled");
        } finally {
            interruption.jobEnded(status);
        }
        return status;
    }

    private Report performThenClearBar() {
        try {
            return perform();
        } finally {
            clearBar();
        }
    }

    /** In {@code markers --map M remove X}, M would go to {@code markers}, and X would leave the default map. */
    private void refuseOptionsBeforeTheCommand() {
        CommandLine parent = spec.commandLine().getParent();
        if (parent != null && !parent.getParseResult().matchedOptions().isEmpty()) {
            throw usage("options go after '" + spec.name() + "'");
        }
    }

    /** Draws a bar if there is a terminal to draw it on. From here on, Ctrl-C cancels the job and lets it tidy up. */
    public final Progress progress(String label) {
        clearBar();
        interruption.watch();
        ProgressBar shown = ProgressBar.hasTerminal()
                ? new ProgressBar(label, spec.commandLine().getErr())
                : null;
        bar = shown;
        return new Progress() {
            @Override
            public void report(double fraction) {
                if (shown != null) {
                    shown.show(fraction);
                }
            }

            @Override
            public boolean cancelled() {
                return interruption.happened();
            }
        };
    }

    public final boolean wantsJson() {
        return json;
    }

    public final void warn(String message) {
        clearBar();
        spec.commandLine().getErr().println("cairn: " + TerminalText.line(message));
    }

    /** To be thrown. */
    public final ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    private void clearBar() {
        if (bar != null) {
            bar.clear();
        }
    }
}
