package cairn.tools.marker;

import cairn.mapfile.MapFile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.query.MarkerNames;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Remove a marker. No later import brings it back.",
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map markers remove \"clay pit\"", "  cairn map markers remove \"#12\""})
public final class RemoveMarkerCommand extends MapTask {
    @Parameters(paramLabel = "NAME", description = "The marker's name, or its id as \"#12\".")
    private String name;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        try (MapFile map = Maps.open(maps)) {
            LocatedMarker found = MarkerNames.one(map.snapshot(), name);
            map.removeMarker(found.marker().id());
            MarkerFields removed = MarkerFields.of(found);
            return new Report().field("marker", removed).line("Removed " + removed.describe() + ".");
        }
    }
}
