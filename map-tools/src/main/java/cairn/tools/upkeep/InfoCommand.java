package cairn.tools.upkeep;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import cairn.tools.segment.SegmentList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "info",
        description = "Show what the map holds, and its segments.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map info --map village.cairn")
public final class InfoCommand extends MapQuery {
    private static final int USUALLY_LISTED = 20;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(names = "--all", description = "List every segment, and not only the " + USUALLY_LISTED + " largest.")
    private boolean all;

    @Override
    protected Report perform() {
        try (MapFile file = Maps.openReadOnly(maps)) {
            MapSnapshot map = file.snapshot();
            SegmentList segments = new SegmentList(map);
            long bytes = maps.location().size();
            Report report = new Report()
                    .field("map", maps.location().toString())
                    .field("bytes", bytes)
                    .field("genus", map.genus().orElse(null))
                    .field("revision", map.revision())
                    .field("grids", map.gridCount())
                    .field("segments", map.segmentCount())
                    .field("markers", map.markerCount())
                    .line("Map:    " + maps.location() + " (" + Words.bytes(bytes) + ", revision " + map.revision()
                            + ")")
                    .line("World:  " + map.genus().orElse("not known yet"))
                    .line("Holds:  " + Words.holdings(map.gridCount(), map.segmentCount(), map.markerCount()));
            // The JSON describes every segment, which reads grids of each.
            if (wantsJson()) {
                return report.field("segmentList", segments.fields());
            }
            return map.segmentCount() == 0 ? report : segments.addTo(report.line(""), all, USUALLY_LISTED);
        }
    }
}
