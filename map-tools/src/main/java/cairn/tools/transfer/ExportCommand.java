package cairn.tools.transfer;

import static java.util.stream.Collectors.toSet;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.client.Sources;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.query.Circle;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.source.MapSource;
import cairn.tools.cli.Failure;
import cairn.tools.command.AreaOptions;
import cairn.tools.command.DamagedMaps;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.TimeConverter;
import cairn.tools.home.MapOptions;
import cairn.tools.secret.SharingOptions;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    @Option(names = "--segment", paramLabel = "ID", description = "Only this segment, by id or name. May be repeated.")
    private List<String> segments = new ArrayList<>();

    @Mixin
    private final AreaOptions around = new AreaOptions();

    @Option(
            names = "--since",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Only what was seen, or arrived in the map, since then, such as 2026-12-01 or 7d.")
    private @Nullable Instant since;

    @Option(
            names = "--missing-from",
            paramLabel = "SOURCE",
            description = "Only what this export, store or map lacks or has older.")
    private @Nullable Path recipient;

    @Option(names = "--name", paramLabel = "DB", description = "Which map of --missing-from, if it holds several.")
    private @Nullable String databaseName;

    @Option(names = "--oldest", description = "Write markers that clients from before April 2026 can read.")
    private boolean oldest;

    @Override
    protected Report perform() {
        around.check(this);
        if (databaseName != null && recipient == null) {
            throw usage("--name needs --missing-from");
        }
        Overwrites.refuseAllButAnExport(out, maps.location().files());
        if (recipient != null) {
            Overwrites.refuse(out, Sources.filesAt(recipient));
        }
        return DamagedMaps.reading(maps, this, this::export);
    }

    private Report export(MapSnapshot snapshot) {
        SharedView shared = sharing.applyTo(snapshot);
        ExportOptions options = difference(shared.restrict(area(snapshot, shared)))
                .withOldestFormat(oldest)
                .withProgress(progress("Exporting"));
        // Said first, as it may be why there is nothing to export.
        SharingOptions.summary(shared).forEach(this::warn);
        ExportReport result = snapshot.exportTo(out, options);

        if (!result.damaged().isEmpty()) {
            warn("left out " + Counts.plain(result.damaged().size(), "damaged grid") + "; see 'cairn map check'");
        }

        if (result.markersWithoutGround() > 0) {
            warn("left out " + Counts.plain(result.markersWithoutGround(), "marker")
                    + " whose ground is not in the export");
        }
        return SharingOptions.addFields(shared, ExportSummary.addTo(new Report(), result, out));
    }

    private ExportOptions area(MapSnapshot map, SharedView shared) {
        ExportOptions options = ExportOptions.ALL;
        if (!segments.isEmpty()) {
            Set<SegmentId> ids = Maps.segments(map, segments).stream()
                    .map(segment ->
                            SharingOptions.requireShared(shared, map, segment).id())
                    .collect(toSet());
            options = options.withGrids(grid -> ids.contains(grid.at().segment()))
                    .withMarkers(marker -> ids.contains(marker.tile().segment()));
        }
        Circle circle = around.in(map).orElse(null);
        if (circle != null) {
            options = options.withGrids(grid -> circle.touches(grid.at()))
                    .withMarkers(marker -> circle.contains(marker.tile()));
        }
        return options;
    }

    private ExportOptions difference(ExportOptions options) {
        ExportOptions recent = since == null ? options : options.withSince(since);
        if (recipient == null) {
            return recent;
        }
        // A zip's other files are sources of no size.
        List<MapSource> found = Sources.at(recipient, Optional.ofNullable(databaseName), progress("Searching")).stream()
                .filter(source -> !source.optional() || source.size() > 0)
                .toList();
        if (found.size() != 1) {
            throw new Failure(
                    "--missing-from takes one friend's map, and " + recipient + " holds " + found.size() + " exports");
        }
        return recent.withRecipient(SourceOptions.whole(found.get(0)));
    }
}
