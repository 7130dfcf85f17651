package cairn.tools.publish;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.tools.cli.Failure;
import cairn.tools.command.DamagedMaps;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.TimeConverter;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import cairn.tools.picture.LabelFont;
import cairn.tools.picture.PictureBounds;
import cairn.tools.picture.PictureOptions;
import cairn.tools.picture.Png;
import cairn.tools.picture.SegmentPicture;
import cairn.tools.picture.Tint;
import cairn.tools.picture.TrueTypeLabelFont;
import cairn.tools.secret.SharingOptions;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map render}. */
@Command(
        name = "render",
        description = "Draw a segment as a PNG picture.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map render world.png --markers", "  cairn map render news.png --since 7d --level 2"})
public final class RenderCommand extends MapTask {
    @Parameters(paramLabel = "OUT.png", description = "The picture to write.")
    private Path out;

    @Option(
            names = "--segment",
            paramLabel = "ID",
            description = "The segment to draw, by id or name (default: the largest).")
    private @Nullable String segmentId;

    @Option(
            names = "--level",
            paramLabel = "L",
            description = "0 is one pixel a tile, and each level up halves the width and height"
                    + " (default: the lowest that viewers can open).")
    private @Nullable Integer level;

    @Option(names = "--markers", description = "Draw markers and entrances, with their names where there is room.")
    private boolean markers;

    @Option(names = "--surface", description = "For a cave: show the surface that it lies under.")
    private boolean surface;

    @Option(names = "--overlays", description = "Draw all overlays.")
    private boolean allOverlays;

    @Option(
            names = "--overlay",
            paramLabel = "KIND",
            split = ",",
            description = "Draw the overlays of these kinds: province, realm, village, claim, other.")
    private Set<OverlayTag> overlays = new HashSet<>();

    @Option(names = "--age", description = "Tint the ground by how long ago it was last seen.")
    private boolean age;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Dim all ground but what was seen since then, such as 2026-12-01 or 7d.")
    private @Nullable Instant since;

    @Mixin
    private final StyleOptions styleOptions = new StyleOptions();

    @Mixin
    private final SharingOptions sharing = new SharingOptions();

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        if (level != null && (level < 0 || level > CellKey.MAX_LEVEL)) {
            throw usage("--level must be from 0 to " + CellKey.MAX_LEVEL);
        }
        if (age && since != null) {
            throw usage("--age and --since cannot be used together");
        }
        Sharing shared = sharing.sharing();
        Overwrites.refuse(out, maps.location().files());
        Png.refuseToReplaceAnotherKind(out);
        return DamagedMaps.drawing(maps, this, map -> draw(map.snapshot(), shared));
    }

    private Report draw(MapSnapshot map, Sharing shared) {
        SharedView view = shared.applyTo(map);
        Segment segment = SharingOptions.requireShared(view, map, Maps.segment(map, segmentId));
        PictureOptions options = pictureOptions();
        if (surface) {
            options = options.withSurface(originOnSurface(view, segment.id()));
            segment = new Segment(
                    segment.id(), segment.gridCount(), segment.bounds().widened(1));
        }
        PictureBounds bounds = level == null ? PictureBounds.viewable(segment) : new PictureBounds(segment, level);
        long bytes =
                new SegmentPicture(view, bounds, options).writeTo(out, ForkJoinPool.commonPool(), progress("Drawing"));
        if (!bounds.isViewable()) {
            warn("many viewers cannot open a picture this large; most can at --level "
                    + PictureBounds.viewable(segment).level());
        }
        return sharing.describe(view, report(bounds, view.catalog().label(segment.id()), bytes));
    }

    private static SegmentTile originOnSurface(SharedView view, SegmentId cave) {
        return view.catalog()
                .originOnSurface(cave)
                .filter(tile -> view.segment(tile.segment()).isPresent())
                .orElseThrow(() -> new Failure("--surface is for a cave that lies under a shared surface, and \""
                        + view.catalog().title(cave) + "\" is none; 'cairn map segments link' places one"));
    }

    private PictureOptions pictureOptions() {
        PictureStyle style = styleOptions.style(allOverlays ? EnumSet.allOf(OverlayTag.class) : overlays);
        PictureOptions options = PictureOptions.of(styleOptions.palette(), style);
        if (age) {
            options = options.withTint(Tint.byAge(Instant.now()));
        } else if (since != null) {
            options = options.withTint(Tint.since(since));
        }
        return markers ? options.withMarkers(labelFont()) : options;
    }

    private Optional<LabelFont> labelFont() {
        try {
            return Optional.of(new TrueTypeLabelFont());
        } catch (LinkageError noNativeLibrary) {
            warn("markers are drawn without names: the font library does not load on this system");
            return Optional.empty();
        }
    }

    private Report report(PictureBounds bounds, String label, long bytes) {
        int scale = 1 << bounds.level();
        Report report = new Report()
                .field("file", out.toString())
                .field("bytes", bytes)
                .field("segment", bounds.segment().id().value())
                .field("grids", bounds.segment().gridCount())
                .field("level", bounds.level())
                .field("width", bounds.width())
                .field("height", bounds.height())
                .field("left", (long) bounds.left() * scale)
                .field("top", (long) bounds.top() * scale)
                .line("Wrote " + out + ": " + bounds.width() + " by " + bounds.height() + " pixels, "
                        + Words.bytes(bytes))
                .line(label + ", "
                        + Counts.plain(bounds.segment().gridCount(), "grid") + ", at level " + bounds.level()
                        + " (a pixel is " + Counts.plain(scale, "tile") + " wide)");
        return age ? report.line("Last seen: " + Tint.ageLegend()) : report;
    }
}
