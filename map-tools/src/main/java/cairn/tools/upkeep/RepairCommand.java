package cairn.tools.upkeep;

import cairn.mapfile.GridEntry;
import cairn.mapfile.RepairReport;
import cairn.mapfile.internal.text.Counts;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "repair",
        description = {
            "Write a new map from all that can be read of a damaged one, and list what is lost.",
            "The damaged map stays as it is. The new one starts a history of its own."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map repair saved.cairn --map village.cairn")
public final class RepairCommand extends MapTask {
    private static final int MOST_LISTED = 50;

    private record LostGrid(String id, long segment, int x, int y) {
        static LostGrid of(GridEntry grid) {
            return new LostGrid(
                    grid.id().toString(),
                    grid.at().segment().value(),
                    grid.at().x(),
                    grid.at().y());
        }
    }

    @Parameters(paramLabel = "OUT.cairn", description = "The file to write. It must not exist.")
    private Path out;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        Overwrites.refuse(out, maps.location().files());
        RepairReport result = Maps.existing(maps).repair(out, progress("Repairing"));
        List<LostGrid> lostGrids = Lists.transform(result.lostGrids(), LostGrid::of);
        Report report = new Report()
                .field("file", out.toString())
                .field("grids", result.grids())
                .field("segments", result.segments())
                .field("markers", result.markers())
                .field("lostGrids", lostGrids)
                .field("untracedGrids", result.untracedGrids())
                .field("lostMarkers", result.lostMarkers())
                .field("gridsPlacedApart", result.gridsPlacedApart())
                .field("countsKnown", result.countsKnown())
                .field("secretsKnown", result.secretsKnown())
                .field("damage", result.damage())
                .line("Saved " + Words.holdings(result.grids(), result.segments(), result.markers()) + " in " + out
                        + ".");
        lostGrids.stream()
                .limit(MOST_LISTED)
                .forEach(grid -> report.line("Lost: grid " + grid.id() + " at " + grid.x() + "," + grid.y()
                        + " in segment " + grid.segment()));
        if (lostGrids.size() > MOST_LISTED) {
            report.line("Lost: " + Counts.plain(lostGrids.size() - MOST_LISTED, "more grid") + ", which --json lists");
        }
        if (result.untracedGrids() > 0) {
            report.line("Lost without a trace: " + Counts.plain(result.untracedGrids(), "grid"));
        }
        if (result.lostMarkers() > 0) {
            report.line("Lost: " + Counts.plain(result.lostMarkers(), "marker"));
        }
        if (result.gridsPlacedApart() > 0) {
            report.line("Found with no index: " + Counts.plain(result.gridsPlacedApart(), "grid")
                    + ". They may lie in segments of their own, and include ground that was undone.");
        }
        warn("the new map has no history, and syncs or uploads only once you have run that command for it");
        if (!result.secretsKnown()) {
            warn("secrets may have been lost: check 'cairn map secrets' before you share the new map");
        }
        if (!result.countsKnown()) {
            return report.line("The map's own counts are gone, so more may be lost than is listed.");
        }
        boolean lostNothing = lostGrids.isEmpty() && result.untracedGrids() == 0 && result.lostMarkers() == 0;
        return lostNothing ? report.line("No ground or marker was lost.") : report;
    }
}
