package cairn.tools.transfer;

import static java.util.stream.Collectors.toSet;

import cairn.mapfile.Commit;
import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.query.Circle;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.share.SharedView;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.TimeConverter;
import cairn.tools.home.MapOptions;
import cairn.tools.secret.SharingOptions;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write the map, or part of it, as a .hmap for the game.",
        footerHeading = MapTask.EXAMPLE,
        footer = {
            "  cairn map export village.hmap",
            "  cairn map export news.hmap --since 7d --no-own-markers --hide \"My hideout\""
        })
public final class ExportCommand extends MapTask {
    @Parameters(paramLabel = "OUT.hmap", description = "The file to write. An earlier export there is replaced.")
    private Path out;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Mixin
    private final SharingOptions sharing = new SharingOptions();

    @Option(names = "--segment", paramLabel = "ID", description = "Only this segment.")
    private @Nullable Long segment;

    @Option(names = "--around", paramLabel = "MARKER", description = "Only the grids within --radius of this marker.")
    private @Nullable String around;

    @Option(names = "--radius", paramLabel = "TILES", description = "How far --around reaches.")
    private @Nullable Integer radius;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Only the ground seen and the markers placed since then, such as 2026-12-01 or 7d.")
    private @Nullable Instant since;

    @Option(names = "--oldest", description = "Write markers that clients from before April 2026 can read.")
    private boolean oldest;

    @Override
    protected Report perform() {
        if ((around == null) != (radius == null)) {
            throw usage("--around and --radius go together");
        }
        if (radius != null && radius < 0) {
            throw usage("--radius cannot be negative");
        }
        Overwrites.refuseAllButAnExport(out, maps.location().files());
        try (MapFile map = Maps.openReadOnly(maps)) {
            MapSnapshot snapshot = map.snapshot();
            SharedView shared = sharing.applyTo(snapshot);
            ExportOptions options = since(snapshot, shared.restrict(area(snapshot)))
                    .withOldestFormat(oldest)
                    .withProgress(progress("Exporting"));
            ExportReport result = snapshot.exportTo(out, options);
            sharing.summary(shared).ifPresent(this::warn);
            if (result.grids() == 0) {
                warn("the export is empty: no ground matches");
            }
            if (!result.damaged().isEmpty()) {
                warn("left out " + Counts.plain(result.damaged().size(), "damaged grid") + "; see 'cairn map check'");
            }
            // With --since, leaving markers out with their old ground is what was asked for.
            if (result.markersWithoutGround() > 0 && since == null) {
                warn("left out " + Counts.plain(result.markersWithoutGround(), "marker")
                        + " whose ground is not in the export");
            }
            return ExportSummary.addTo(new Report(), result, out);
        }
    }

    private ExportOptions area(MapSnapshot map) {
        ExportOptions options = ExportOptions.ALL;
        if (segment != null) {
            SegmentId id = Maps.segment(map, segment).id();
            options = options.withGrids(grid -> grid.at().segment().equals(id))
                    .withMarkers(marker -> marker.tile().segment().equals(id));
        }
        if (around != null && radius != null) {
            Circle circle = new Circle(MarkerNames.one(map, around).tile(), radius);
            options = options.withGrids(grid -> circle.touches(grid.at()))
                    .withMarkers(marker -> circle.contains(marker.tile()));
        }
        return options;
    }

    /**
     * A marker placed or edited on old ground brings its grid along, as the game needs that to place it. An imported
     * marker is of unknown age, so it goes only where its ground does.
     */
    private ExportOptions since(MapSnapshot map, ExportOptions options) {
        if (since == null) {
            return options;
        }
        long start = since.toEpochMilli();
        ExportOptions newMarkers = options.withMarkers(marker -> marker.marker().time() >= start);
        Set<Long> importTimes = map.history(Integer.MAX_VALUE).stream()
                .filter(commit -> commit.kind() == Commit.Kind.IMPORT)
                .map(Commit::time)
                .collect(toSet());
        Set<GridId> underNewMarkers = map.markers().stream()
                .filter(newMarkers.markers())
                .filter(marker -> !importTimes.contains(marker.marker().time()))
                .flatMap(marker -> map.placeOf(marker.tile()).stream())
                .map(Place::grid)
                .collect(toSet());
        return newMarkers.withGrids(grid -> grid.time() >= start || underNewMarkers.contains(grid.id()));
    }
}
