package cairn.tools.marker;

import cairn.mapfile.MapFile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.tools.command.EditOptions;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "remove",
        description = "Remove markers. No later import brings them back.",
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map markers remove \"clay pit\" --all", "  cairn map markers remove \"#12\" \"#15\" Well"})
public final class RemoveMarkerCommand extends MapTask {
    @Mixin
    private final MarkerChoice choice = new MarkerChoice();

    @Mixin
    private final EditOptions edit = new EditOptions();

    @Override
    protected Report perform() {
        try (MapFile map = edit.open()) {
            List<LocatedMarker> found = choice.in(map.snapshot());
            edit.apply(
                    map,
                    editor -> found.forEach(
                            located -> editor.removeMarker(located.marker().id())));
            return edit.finish(MarkerChoice.report(found, "Removed ", map.snapshot()));
        }
    }
}
