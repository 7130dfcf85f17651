package cairn.tools.marker;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.Report;
import com.google.common.collect.Lists;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The markers that a command is to change, to mix into it. */
final class MarkerChoice {
    @Parameters(arity = "1..*", paramLabel = "NAME", description = "A marker's name, or its id as \"#12\".")
    private List<String> names = List.of();

    @Option(names = "--all", description = "Take every marker of a name that several have.")
    private boolean all;

    List<LocatedMarker> in(MapSnapshot map) {
        return MarkerNames.each(map, names, all);
    }

    /** A line for each marker. The JSON has all of them, and the first by itself. */
    static Report report(List<LocatedMarker> markers, String opening, MapSnapshot map) {
        SegmentCatalog segments = SegmentCatalog.of(map);
        List<MarkerFields> fields = Lists.transform(markers, MarkerFields::of);
        Report report = new Report().field("marker", fields.get(0)).field("markers", fields);
        fields.forEach(marker -> report.line(opening + marker.describe(segments) + "."));
        return report;
    }
}
