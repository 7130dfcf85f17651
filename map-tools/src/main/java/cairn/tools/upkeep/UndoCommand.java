package cairn.tools.upkeep;

import cairn.mapfile.Commit;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "undo",
        description = {
            "Take back the newest import or join.",
            "Repeat it to go further back. Ground seen in play since, and markers edited since, stay."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map undo --map village.cairn")
public final class UndoCommand extends MapTask {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        try (MapFile file = Maps.open(maps)) {
            Commit undone = file.undo();
            MapSnapshot map = file.snapshot();
            return new Report()
                    .field("undone", CommitFields.of(undone))
                    .field("grids", map.gridCount())
                    .field("segments", map.segmentCount())
                    .field("markers", map.markerCount())
                    .line("Took back the " + Words.key(undone.kind()) + " of " + Words.time(undone.time()) + ": "
                            + undone.description())
                    .line("The map now holds " + Words.holdings(map.gridCount(), map.segmentCount(), map.markerCount())
                            + ".");
        }
    }
}
