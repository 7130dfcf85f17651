package cairn.tools.village;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.query.MarkerNames;
import cairn.tools.cli.Failure;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map markers share}. */
@Command(
        name = "share",
        description = {
            "Let sync and upload send some of your flags. With no NAME, list the shared ones.",
            "The game's own icons always go, and nothing near a secret ever does."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map markers share \"North gate\" Market", "  cairn map markers share --private Market"})
public final class ShareMarkersCommand extends MapTask {
    private record Fields(long id, String name) {}

    @Parameters(paramLabel = "NAME", description = "A flag's name, or its id as \"#12\".")
    private List<String> names = List.of();

    @Option(names = "--all", description = "Every flag that the map has now.")
    private boolean all;

    @Option(names = "--private", description = "Make them private again. The next sync takes back those that you sent.")
    private boolean makePrivate;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        boolean changes = all || !names.isEmpty();
        if (makePrivate && !changes) {
            throw usage("--private needs a NAME, or --all");
        }
        try (MapFile map = changes ? Maps.open(maps) : Maps.openReadOnly(maps)) {
            MapSnapshot before = map.snapshot();
            if (changes) {
                Stream<Marker> chosen = all
                        ? flags(before)
                        : MarkerNames.each(before, names, false).stream().map(this::requireFlag);
                map.shareMarkers(chosen.map(Marker::id).toList(), !makePrivate);
            }
            List<Fields> shared = flags(map.snapshot())
                    .filter(map.snapshot()::isShared)
                    .map(flag -> new Fields(flag.id().value(), flag.name()))
                    .toList();
            Report report = new Report()
                    .field("shared", shared)
                    .line("Shared with the village: " + Counts.plain(shared.size(), "flag") + ".");
            shared.forEach(flag -> report.line("  #" + flag.id() + "  " + flag.name()));
            return report;
        }
    }

    private static Stream<Marker> flags(MapSnapshot map) {
        return map.markers().stream()
                .map(LocatedMarker::marker)
                .filter(marker -> !(marker.style() instanceof MarkerStyle.Icon));
    }

    private Marker requireFlag(LocatedMarker located) {
        Marker marker = located.marker();
        if (makePrivate && marker.style() instanceof MarkerStyle.Icon) {
            throw new Failure(
                    "\"" + marker.name() + "\" is one of the game's icons; 'cairn map secrets add' withholds one");
        }
        return marker;
    }
}
