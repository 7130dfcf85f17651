package cairn.tools.marker;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Place a flag.",
        footerHeading = MapTask.EXAMPLE,
        footer = {
            "  cairn map markers add \"Clay pit\" --at 1250,-340 --color orange",
            "  cairn map markers add Well --near Home --at 12,-3"
        })
public final class AddMarkerCommand extends MapTask {
    static final MarkerStyle YELLOW_FLAG = new MarkerStyle.Flag(0xffff00ff, false);

    @Parameters(paramLabel = "NAME", description = "What to call it.")
    private String name;

    @Mixin
    private final MarkerOptions wanted = new MarkerOptions();

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        wanted.conflict().ifPresent(conflict -> {
            throw usage(conflict);
        });
        if (!wanted.givesPlace()) {
            throw usage("say where it goes, with --at or --near");
        }
        try (MapFile map = Maps.open(maps)) {
            MapSnapshot before = map.snapshot();
            Place place = wanted.place(before, () -> Maps.segment(before, null).id());
            Marker marker = map.addMarker(name, wanted.restyle(YELLOW_FLAG), place);
            MarkerFields added = MarkerFields.of(marker, map.snapshot());
            return new Report()
                    .field("marker", added)
                    .line("Added " + added.describe(SegmentCatalog.of(map.snapshot())) + ".");
        }
    }
}
