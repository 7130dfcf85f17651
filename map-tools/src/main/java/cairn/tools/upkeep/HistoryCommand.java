package cairn.tools.upkeep;

import cairn.mapfile.Commit;
import cairn.mapfile.MapFile;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import com.google.common.collect.Lists;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "history",
        description = "List the map's imports, joins, edits and undos, newest first.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map history --limit 5")
public final class HistoryCommand extends MapQuery {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(names = "--limit", paramLabel = "N", description = "The most entries to list (default: ${DEFAULT-VALUE}).")
    private int limit = 50;

    @Override
    protected Report perform() {
        if (limit < 1) {
            throw usage("--limit must be at least 1");
        }
        try (MapFile map = Maps.openReadOnly(maps)) {
            List<Commit> commits = map.snapshot().history(limit);
            Table table = new Table("Revision>", "When", "Kind", "Grids>", "Markers>", "What");
            commits.forEach(commit -> table.row(
                    commit.revision(),
                    Words.time(commit.time()),
                    Words.key(commit.kind()),
                    commit.grids(),
                    commit.markers(),
                    commit.description() + (commit.undone() ? " (undone)" : "")));
            Report report = new Report().field("history", Lists.transform(commits, CommitFields::of));
            return commits.isEmpty() ? report.line("The map has no history yet.") : report.table(table);
        }
    }
}
