package cairn.tools.upkeep;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = {
            "Copy the map whole to a new file, also while it is in use.",
            "The copy is a map like any other, with the secrets, the history and undo: keep it private."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map backup village-january.cairn")
public final class BackupCommand extends MapTask {
    @Parameters(paramLabel = "OUT.cairn", description = "The file to write. It must not exist.")
    private Path out;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        Overwrites.refuse(out, maps.location().files());
        try (MapFile file = Maps.openReadOnly(maps)) {
            MapSnapshot map = file.snapshot();
            map.backupTo(out, progress("Copying"));
            long bytes = out.toFile().length();
            return new Report()
                    .field("file", out.toString())
                    .field("bytes", bytes)
                    .field("revision", map.revision())
                    .field("grids", map.gridCount())
                    .field("segments", map.segmentCount())
                    .field("markers", map.markerCount())
                    .line("Copied " + Words.holdings(map.gridCount(), map.segmentCount(), map.markerCount()) + " to "
                            + out + " (" + Words.bytes(bytes) + ").");
        }
    }
}
