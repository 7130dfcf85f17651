package cairn.app.map;

import cairn.app.home.MapOptions;
import cairn.mapfile.Commit;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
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
final class UndoCommand extends MapTask {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    Report perform() {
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
