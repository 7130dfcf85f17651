package cairn.tools;

import cairn.tools.cli.CommandGroup;
import cairn.tools.command.MapTask;
import cairn.tools.marker.MarkersCommand;
import cairn.tools.publish.RenderCommand;
import cairn.tools.publish.WebCommand;
import cairn.tools.route.RouteCommand;
import cairn.tools.search.SearchCommand;
import cairn.tools.secret.SecretsCommand;
import cairn.tools.segment.SegmentsCommand;
import cairn.tools.transfer.ExportCommand;
import cairn.tools.transfer.FindCommand;
import cairn.tools.transfer.ImportCommand;
import cairn.tools.transfer.MergeCommand;
import cairn.tools.transfer.SourcesCommand;
import cairn.tools.transfer.WorldsCommand;
import cairn.tools.upkeep.BackupCommand;
import cairn.tools.upkeep.CheckCommand;
import cairn.tools.upkeep.CompactCommand;
import cairn.tools.upkeep.ForgetCommand;
import cairn.tools.upkeep.HistoryCommand;
import cairn.tools.upkeep.InfoCommand;
import cairn.tools.upkeep.RedoCommand;
import cairn.tools.upkeep.RepairCommand;
import cairn.tools.upkeep.UndoCommand;
import cairn.tools.village.FollowCommand;
import cairn.tools.village.SyncCommand;
import cairn.tools.village.UploadCommand;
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
                WorldsCommand.class,
                SourcesCommand.class,
                InfoCommand.class,
                CheckCommand.class,
                HistoryCommand.class,
                UndoCommand.class,
                RedoCommand.class,
                ForgetCommand.class,
                CompactCommand.class,
                BackupCommand.class,
                RepairCommand.class,
                MarkersCommand.class,
                SegmentsCommand.class,
                SecretsCommand.class,
                SearchCommand.class,
                RouteCommand.class,
                RenderCommand.class,
                WebCommand.class,
                FollowCommand.class,
                SyncCommand.class,
                UploadCommand.class);
    }

    /** No command was named. */
    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return ExitCode.USAGE;
    }
}
