package cairn.tools.upkeep;

import cairn.mapfile.MapFile;
import cairn.mapfile.UndoReport;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import picocli.CommandLine.Command;

@Command(
        name = "redo",
        description = {
            "Reverse the last undo.",
            "Repeat it for earlier ones. Any new entry of the history ends what can be redone."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map redo --map village.cairn")
public final class RedoCommand extends ReversalCommand {
    @Override
    UndoReport reverse(MapFile map, boolean dryRun) {
        return map.redo(dryRun);
    }

    @Override
    Report describe(Report report, CommitFields entry, String words, boolean dryRun) {
        return report.field("redone", entry).line((dryRun ? "Would restore " : "Restored ") + words);
    }
}
