package cairn.tools.segment;

import cairn.mapfile.MapFile;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.query.Circle;
import cairn.mapfile.query.MarkerNames;
import cairn.tools.cli.Failure;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "unlink",
        description = "Remove the entrances at a marker.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map segments unlink \"Mine hole\"")
public final class UnlinkSegmentsCommand extends MapTask {
    /** An entrance from play ends where the character stood, which is beside the marker. */
    private static final int REACH = 3;

    @Parameters(paramLabel = "MARKER", description = "A marker at either end, or its id as \"#12\".")
    private String name;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        try (MapFile map = Maps.open(maps)) {
            Circle near = new Circle(MarkerNames.one(map.snapshot(), name).tile(), REACH);
            List<LocatedEntrance> found = map.snapshot().entrances().stream()
                    .filter(each -> near.contains(each.from()) || near.contains(each.to()))
                    .toList();
            if (found.isEmpty()) {
                throw new Failure("the map has no entrance at \"" + name + "\"");
            }
            map.edit(editor -> found.forEach(each -> editor.removeEntrance(each.entrance())));
            return new Report()
                    .field("removed", found.size())
                    .line("Removed " + Counts.plain(found.size(), "entrance") + ".");
        }
    }
}
