package cairn.app.map;

import cairn.app.cli.CommandGroup;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code cairn map}, which holds the map keeper's commands. */
@Command(
        name = "map",
        description = "Import, merge, inspect and share maps.",
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map import exports/ --update", "  cairn map export village.hmap"})
public final class MapCommand implements CommandGroup, Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Override
    public List<Class<?>> subcommands() {
        return List.of(
                ImportCommand.class,
                ExportCommand.class,
                MergeCommand.class,
                FindCommand.class,
                InfoCommand.class,
                CheckCommand.class,
                HistoryCommand.class,
                UndoCommand.class,
                CompactCommand.class,
                MarkersCommand.class,
                SearchCommand.class,
                RenderCommand.class,
                WebCommand.class);
    }

    /** No command was named. */
    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return ExitCode.USAGE;
    }
}
