package cairn.tools.marker;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.cli.CommandGroup;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.home.MapOptions;
import cairn.tools.village.ShareMarkersCommand;
import com.google.common.base.MoreObjects;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "markers",
        description = "List the map's markers, or add, edit, remove, import or merge them.",
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map markers --csv > markers.csv", "  cairn map markers add \"Clay pit\" --at 1250,-340"})
public final class MarkersCommand extends MapQuery implements CommandGroup {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(names = "--csv", description = "Print them for a spreadsheet.")
    private boolean csv;

    @Option(names = "--segment", paramLabel = "ID", description = "Only those of this segment.")
    private @Nullable String segment;

    @Override
    public List<Class<?>> subcommands() {
        return List.of(
                AddMarkerCommand.class,
                EditMarkerCommand.class,
                RemoveMarkerCommand.class,
                ImportMarkersCommand.class,
                DuplicateMarkersCommand.class,
                ShareMarkersCommand.class);
    }

    @Override
    protected Report perform() {
        if (csv && wantsJson()) {
            throw usage("give --csv or --json, not both");
        }
        try (MapFile map = Maps.openReadOnly(maps)) {
            return list(read(map.snapshot()), SegmentCatalog.of(map.snapshot()));
        }
    }

    private Report list(List<MarkerFields> markers, SegmentCatalog segments) {
        if (wantsJson()) {
            return new Report().field("markers", markers);
        }
        if (csv) {
            return new Report().verbatim(MarkerCsv.of(markers));
        }
        Table table = new Table("Id>", "Name", "Segment", "X>", "Y>", "Kind", "Look");
        markers.forEach(marker -> table.row(
                "#" + marker.id(),
                marker.name(),
                segments.label(new SegmentId(marker.segment())),
                marker.x(),
                marker.y(),
                marker.kind(),
                MoreObjects.firstNonNull(marker.icon(), marker.color())));
        return markers.isEmpty() ? new Report().line("There are no markers.") : new Report().table(table);
    }

    private List<MarkerFields> read(MapSnapshot map) {
        SegmentId only = segment == null ? null : Maps.segment(map, segment).id();
        return map.markers().stream()
                .filter(marker -> only == null || marker.tile().segment().equals(only))
                .map(MarkerFields::of)
                .toList();
    }
}
