package cairn.tools.upkeep;

import cairn.mapfile.MapFile;
import cairn.mapfile.UndoReport;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import picocli.CommandLine.Command;

@Command(
        name = "undo",
        description = {
            "Take back the newest entry of the history.",
            "Repeat it to go further back; 'cairn map redo' reverses it. Ground seen in play since stays."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map undo --dry-run")
public final class UndoCommand extends ReversalCommand {
    @Override
    UndoReport reverse(MapFile map, boolean dryRun) {
        return map.undo(dryRun);
    }

    @Override
    Report describe(Report report, CommitFields entry, String words, boolean dryRun) {
        return report.field("undone", entry).line((dryRun ? "Would take back " : "Took back ") + words);
    }
}
