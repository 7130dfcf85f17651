package cairn.tools.publish;

import cairn.mapfile.MapFile;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import cairn.tools.secret.SharingOptions;
import cairn.tools.web.WebSite;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map web}. */
@Command(
        name = "web",
        description = {
            "Write the map as a web site that works from a folder or any host.",
            "A second run rewrites only what changed, and leaves other files in the folder alone."
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map web site --title \"Brodgar valley\" --no-own-markers --hide Home")
public final class WebCommand extends MapTask {
    @Parameters(paramLabel = "DIR", description = "The folder to write, or to bring up to date.")
    private Path folder;

    @Option(names = "--title", paramLabel = "TEXT", description = "The page's heading (default: Map).")
    private String title = "Map";

    @Option(names = "--no-overlays", description = "Leave out provinces, realms, villages and claims.")
    private boolean noOverlays;

    @Mixin
    private final StyleOptions look = new StyleOptions();

    @Mixin
    private final SharingOptions sharing = new SharingOptions();

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        Sharing shared = sharing.sharing();
        if (maps.location().files().stream()
                .anyMatch(map -> Overwrites.real(map).startsWith(Overwrites.real(folder)))) {
            warn("the map itself lies in " + folder + "; do not publish it with the site");
        }
        try (MapFile map = Maps.openToDraw(maps)) {
            SharedView view = shared.applyTo(map.snapshot());
            PictureStyle style = look.style(noOverlays ? Set.of() : EnumSet.allOf(OverlayTag.class));
            WebSite.Report site = new WebSite(view, title, look.palette(), style)
                    .writeTo(folder, ForkJoinPool.commonPool(), progress("Drawing"));
            return sharing.describe(view, report(site));
        }
    }

    private Report report(WebSite.Report site) {
        Path page = folder.resolve(WebSite.PAGE);
        return new Report()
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
    }
}
