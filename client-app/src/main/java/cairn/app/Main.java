package cairn.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.app.play.PlayCommand;
import cairn.app.play.PracticeServerCommand;
import cairn.app.play.ViewCommand;
import cairn.tools.MapCommand;
import cairn.tools.cli.CommandGroup;
import cairn.tools.cli.Commands;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** The {@code cairn} command. */
@Command(
        name = "cairn",
        description = "A map database and a thin multi-account client for Haven & Hearth. With no command, plays.",
        version = "Cairn 0.1.0",
        mixinStandardHelpOptions = true)
public final class Main implements CommandGroup {
    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        System.exit(run(out, err, args));
    }

    /** Runs one command line, and returns its exit status: 0 done, 1 failed, 2 wrong usage. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty() || (args[0].startsWith("-") && !OWN_OPTIONS.contains(args[0]))) {
            words.add(0, "play");
        }
        return Commands.run(new Main(), words, out, err);
    }

    @Override
    public List<Class<?>> subcommands() {
        return List.of(PlayCommand.class, ViewCommand.class, MapCommand.class, PracticeServerCommand.class);
    }
}
