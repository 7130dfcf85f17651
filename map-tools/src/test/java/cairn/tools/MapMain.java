package cairn.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.tools.cli.CommandGroup;
import cairn.tools.cli.Commands;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;

/** The {@code cairn} command with only {@code map} in it, since this module cannot see the app's. */
@Command(name = "cairn")
public final class MapMain implements CommandGroup {
    private MapMain() {}

    public static void main(String[] args) {
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return Commands.run(new MapMain(), List.of(args), out, err);
    }

    @Override
    public List<Class<?>> subcommands() {
        return List.of(MapCommand.class);
    }
}
