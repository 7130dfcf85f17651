package cairn.tools.publish;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.share.SharedView;
import cairn.tools.command.DamagedMaps;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import cairn.tools.secret.SharingOptions;
import cairn.tools.web.SitePrivacy;
import cairn.tools.web.SitePrivacy.Part;
import cairn.tools.web.SiteWatcher;
import cairn.tools.web.WebSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map web}. */
@Command(
        name = "web",
        description = {
            "Write the map as a web site that works from a folder or any host.",
            "A second run rewrites only what changed, and goes on leaving out what the first left out."
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map web site --title \"Brodgar valley\" --no-own-markers --watch")
public final class WebCommand extends MapTask {
    @Parameters(paramLabel = "DIR", description = "The folder to write, or to bring up to date.")
    private Path folder;

    @Option(names = "--watch", description = "Keep the site current as the map changes, until Ctrl-C.")
    private boolean watch;

    @Option(names = "--title", paramLabel = "TEXT", description = "The page's heading (default: Map).")
    private String title = "Map";

    @Option(names = "--segment", paramLabel = "ID", description = "Only this segment, by id or name. May be repeated.")
    private List<String> segments = new ArrayList<>();

    @Option(names = "--no-overlays", description = "Leave out provinces, realms, villages and claims.")
    private boolean noOverlays;

    @Mixin
    private final StyleOptions styleOptions = new StyleOptions();

    @Mixin
    private final SharingOptions sharing = new SharingOptions();

    @Option(names = "--reveal", paramLabel = "MARKER", description = "Show a place that an earlier run hid.")
    private List<String> revealed = new ArrayList<>();

    @Option(names = "--with-markers", description = "Show the markers that an earlier run left out.")
    private boolean withMarkers;

    @Option(names = "--with-overlays", description = "Show the overlays that an earlier run left out.")
    private boolean withOverlays;

    @Option(names = "--with-segments", description = "Show the segments that an earlier run left out.")
    private boolean withSegments;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        SitePrivacy privacy = privacy();
        if (maps.location().files().stream()
                .anyMatch(map -> Overwrites.real(map).startsWith(Overwrites.real(folder)))) {
            warn("the map itself lies in " + folder + "; do not publish it with the site");
        }
        PictureStyle style = styleOptions.style(EnumSet.allOf(OverlayTag.class));
        WebSite.Selection selection = segments.isEmpty() ? WebSite.Selection.ALL : this::select;
        WebSite site = new WebSite(folder, title, styleOptions.palette(), style, selection);
        Function<MapFile, WebSite.Result> update =
                map -> site.update(map, privacy, ForkJoinPool.commonPool(), progress("Drawing"));
        if (!watch) {
            return DamagedMaps.drawing(maps, this, update.andThen(this::report));
        }
        try (MapFile map = Maps.openToDraw(maps)) {
            return report(keepCurrent(site, map, update.apply(map)));
        }
    }

    private SitePrivacy privacy() {
        Set<Part> omitted = EnumSet.noneOf(Part.class);
        Set<Part> restored = EnumSet.noneOf(Part.class);
        addIf(sharing.noMarkers(), omitted, Part.MARKERS);
        addIf(sharing.noOwnMarkers(), omitted, Part.OWN_MARKERS);
        addIf(noOverlays, omitted, Part.OVERLAYS);
        addIf(!segments.isEmpty(), omitted, Part.OTHER_SEGMENTS);
        addIf(withSegments, restored, Part.OTHER_SEGMENTS);
        addIf(withMarkers, restored, Part.MARKERS, Part.OWN_MARKERS);
        addIf(withOverlays, restored, Part.OVERLAYS);
        return new SitePrivacy(sharing.sharing(), omitted, restored, revealed);
    }

    private static void addIf(boolean given, Set<Part> set, Part... parts) {
        if (given) {
            Collections.addAll(set, parts);
        }
    }

    private List<Segment> select(MapSnapshot map, SharedView view) {
        return Maps.segments(map, segments).stream()
                .map(segment -> SharingOptions.requireShared(view, map, segment))
                .toList();
    }

    private WebSite.Result keepCurrent(WebSite site, MapFile map, WebSite.Result first) {
        report(first).asText().lines().forEach(this::warn);
        warn("watching the map; Ctrl-C stops");
        // The folder now remembers the options, which goes on working if a hidden marker is renamed or removed.
        SitePrivacy privacy = SitePrivacy.of(sharing.secretsOnly());
        SiteWatcher watcher = new SiteWatcher(
                map, first, progress -> site.update(map, privacy, ForkJoinPool.commonPool(), progress), this::warn);
        return watcher.runUntil(progress("")::cancelled);
    }

    private Report report(WebSite.Result site) {
        Path page = folder.resolve(WebSite.PAGE);
        Report report = new Report()
                .field("page", page.toString())
                .field("grids", site.grids())
                .field("segments", site.segments())
                .field("markers", site.markers())
                .field("tilesWritten", site.tilesWritten())
                .field("tilesKept", site.tilesKept())
                .field("tilesRemoved", site.tilesRemoved())
                .line("Wrote " + page + ": " + Words.holdings(site.grids(), site.segments(), site.markers()))
                .line("Tiles: " + site.tilesWritten() + " written, " + site.tilesKept() + " unchanged, "
                        + site.tilesRemoved() + " removed");
        if (site.remembered()) {
            report.line("What an earlier run left out stays out, until --reveal MARKER, --with-markers or"
                    + " --with-overlays.");
        }
        return sharing.describe(site.view(), report);
    }
}
