package cairn.tools.upkeep;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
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
        name = "info",
        description = "Show what the map holds, and its segments.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map info --map village.cairn")
public final class InfoCommand extends MapQuery {
    private static final int USUALLY_LISTED = 20;

    private record SegmentFields(long id, int grids, GridBounds bounds) {}

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(names = "--all", description = "List every segment, and not only the " + USUALLY_LISTED + " largest.")
    private boolean all;

    @Override
    protected Report perform() {
        try (MapFile file = Maps.openReadOnly(maps)) {
            MapSnapshot map = file.snapshot();
            List<Segment> segments = map.segments();
            long bytes = maps.location().size();
            Report report = new Report()
                    .field("map", maps.location().toString())
                    .field("bytes", bytes)
                    .field("genus", map.genus().orElse(null))
                    .field("revision", map.revision())
                    .field("grids", map.gridCount())
                    .field("segments", map.segmentCount())
                    .field("markers", map.markerCount())
                    .field(
                            "segmentList",
                            Lists.transform(
                                    segments,
                                    each -> new SegmentFields(each.id().value(), each.gridCount(), each.bounds())))
                    .line("Map:    " + maps.location() + " (" + Words.bytes(bytes) + ", revision " + map.revision()
                            + ")")
                    .line("World:  " + map.genus().orElse("not known yet"))
                    .line("Holds:  " + Words.holdings(map.gridCount(), map.segmentCount(), map.markerCount()));
            return segments.isEmpty() ? report : list(segments, report.line(""));
        }
    }

    private Report list(List<Segment> segments, Report report) {
        int listed = all ? segments.size() : Math.min(segments.size(), USUALLY_LISTED);
        Table table = new Table("Segment>", "Grids>", "Size in grids", "North-west grid");
        for (Segment segment : segments.subList(0, listed)) {
            GridBounds bounds = segment.bounds();
            table.row(
                    segment.id(),
                    segment.gridCount(),
                    bounds.width() + " x " + bounds.height(),
                    bounds.minX() + "," + bounds.minY());
        }
        report.table(table);
        return listed == segments.size()
                ? report
                : report.line("and " + (segments.size() - listed) + " more, which --all lists");
    }
}
