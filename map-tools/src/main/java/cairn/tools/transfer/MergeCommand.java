package cairn.tools.transfer;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.internal.file.ScratchMap;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.mapfile.source.MapSource;
import cairn.tools.command.GameTags;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.home.MapLocation;
import cairn.tools.home.MapOptions;
import cairn.tools.secret.SharingOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "merge",
        description = {
            "Merge exports into one, without touching the map.",
            "The newest ground wins. Sources are taken largest first, so the order that you give makes no difference.",
            "The secrets of your own map, and of any Cairn map among the sources, are left out."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map merge last-week.hmap inbox/ -o village.hmap")
public final class MergeCommand extends MapTask {
    @Mixin
    private final SourceOptions from = new SourceOptions();

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Mixin
    private final SharingOptions sharing = new SharingOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.hmap",
            description = "The file to write. An earlier export there is replaced.")
    @SuppressWarnings("NullAway.Init") // required
    private Path out;

    @Option(names = "--oldest", description = "Write markers that clients from before April 2026 can read.")
    private boolean oldest;

    @Override
    protected Report perform() {
        List<Path> files = from.files();
        Overwrites.refuseAllButAnExport(out, files);
        Overwrites.refuse(out, maps.location().files());
        Sharing shared = sharing.sharing();
        // The result is filtered as a whole, below.
        List<MapSource> sources = from.openLargestFirst(progress("Searching")).stream()
                .map(SourceOptions::whole)
                .toList();
        ImportOptions options = GameTags.addTo(ImportOptions.DEFAULT.withUpdate(true), sources, maps.home())
                .withProgress(progress("Merging"));
        try (ScratchMap scratch = ScratchMap.beside(out);
                MapFile map = MapFile.openOrCreate(scratch.file())) {
            ImportReport merged = from.importInto(map, sources, options);
            merged.remarks().forEach(this::warn);
            SharedView view = obeyingSecrets(shared, mapsWithSecrets(files), map.snapshot());
            // Said first, as it may be why there is nothing to write.
            view.summary().forEach(this::warn);
            if (!view.withheldSegments().isEmpty()) {
                warn(
                        "Those ids are the merge's own. To let a segment out, find it in your map with 'cairn map segments', and share it there.");
            }
            ExportReport written = map.snapshot()
                    .exportTo(
                            out,
                            view.restrict(ExportOptions.ALL)
                                    .withOldestFormat(oldest)
                                    .withProgress(progress("Writing")));
            return SharingOptions.addFields(view, ExportSummary.addTo(ImportSummary.of(merged), written, out));
        }
    }

    /** Friends' exports can hold the ground around the keeper's secrets too, so his map counts even if it is no source. */
    private List<MapLocation> mapsWithSecrets(List<Path> sources) {
        if (sharing.withSecrets()) {
            return List.of();
        }
        boolean hasOwn =
                maps.namedMap().isPresent() || maps.location().files().stream().allMatch(Files::exists);
        return Stream.concat(
                        hasOwn ? Stream.of(Maps.existing(maps)) : Stream.empty(),
                        sources.stream().filter(MapFile::isMap).<MapLocation>map(MapLocation.InFile::new))
                .toList();
    }

    /** Keeps each map open until the filter has read it. */
    private static SharedView obeyingSecrets(Sharing sharing, List<MapLocation> others, MapSnapshot merged) {
        if (others.isEmpty()) {
            return sharing.applyTo(merged);
        }
        try (MapFile other = others.get(0).openReadOnly()) {
            return obeyingSecrets(sharing.obeying(other.snapshot()), others.subList(1, others.size()), merged);
        }
    }
}
