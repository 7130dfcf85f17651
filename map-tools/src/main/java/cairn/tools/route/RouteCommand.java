package cairn.tools.route;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.route.Route;
import cairn.mapfile.route.RouteOptions;
import cairn.mapfile.route.Router;
import cairn.mapfile.route.TravelMode;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.mapfile.share.SharedView;
import cairn.tools.command.DamagedMaps;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.home.MapOptions;
import cairn.tools.picture.PictureBounds;
import cairn.tools.picture.Png;
import cairn.tools.secret.SharingOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cairn map route}. */
@Command(
        name = "route",
        description = "Find a way round deep water, rock and cliffs, and through known entrances.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = MapTask.EXAMPLE,
        footer = {
            "  cairn map route --from Home --to \"Clay pit\" --picture way.png",
            "  cairn map route --from 120,-45 --to 2300,810 --by boat"
        })
public final class RouteCommand extends MapTask {
    private static final Pattern COORDINATES =
            Pattern.compile("\\s*\\(?\\s*([+-]?\\d{1,9})\\s*,\\s*([+-]?\\d{1,9})\\s*\\)?\\s*");

    /** A cave's marker lies on its cliff, and a dock's on the shore. */
    private static final int MARKER_REACH = 3;

    /** One waypoint, as the JSON has it. */
    private record Row(long segment, int x, int y, boolean throughEntrance) {}

    @Option(names = "--from", paramLabel = "WHERE", required = true, description = "A marker, or a tile as X,Y.")
    private String from = "";

    @Option(names = "--to", paramLabel = "WHERE", required = true, description = "Likewise.")
    private String to = "";

    @Option(names = "--by", paramLabel = "foot|boat", description = "How to travel (default: foot).")
    private TravelMode mode = TravelMode.FOOT;

    @Option(names = "--segment", paramLabel = "ID", description = "The segment of X,Y (default: the largest).")
    private @Nullable String segment;

    @Option(names = "--picture", paramLabel = "OUT.png", description = "Also draw the route on its ground.")
    private @Nullable Path picture;

    @Mixin
    private final SharingOptions sharing = new SharingOptions();

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected boolean onlyPrints() {
        return picture == null;
    }

    @Override
    protected Report perform() {
        if (picture != null) {
            Overwrites.refuse(picture, maps.location().files());
            Png.refuseToReplaceAnotherKind(picture);
        }
        return DamagedMaps.reading(maps, this, this::find);
    }

    private Report find(MapSnapshot map) {
        boolean namesMarker =
                !COORDINATES.matcher(from).matches() || !COORDINATES.matcher(to).matches();
        RouteOptions options = new RouteOptions(mode, false, namesMarker ? MARKER_REACH : 0, Set.of());
        Route route = new Router()
                .find(map, tileOf(from, map), tileOf(to, map), options)
                .orElseThrow();
        Report report = report(route, SegmentCatalog.of(map));
        return picture == null ? report : draw(route, sharing.applyTo(map), picture, report);
    }

    private SegmentTile tileOf(String where, MapSnapshot map) {
        Matcher typed = COORDINATES.matcher(where);
        if (!typed.matches()) {
            return MarkerNames.one(map, where).tile();
        }
        SegmentTile origin = segment == null
                ? new SegmentTile(Maps.segment(map, null).id(), 0, 0)
                : SegmentCatalog.of(map).originOf(segment);
        return origin.plus(Integer.parseInt(typed.group(1)), Integer.parseInt(typed.group(2)));
    }

    private Report report(Route route, SegmentCatalog segments) {
        List<Row> rows = route.waypoints().stream()
                .map(point -> new Row(
                        point.tile().segment().value(),
                        point.tile().x(),
                        point.tile().y(),
                        point.throughEntrance()))
                .toList();
        Table table = new Table("Segment", "X>", "Y>", "");
        rows.forEach(row -> table.row(
                segments.label(new SegmentId(row.segment())),
                row.x(),
                row.y(),
                row.throughEntrance() ? "through an entrance" : ""));
        return new Report()
                .field("length", Math.round(100 * route.length()) / 100.0)
                .field("waypoints", rows)
                .line(Counts.plain(Math.round(route.length()), "tile")
                        + (mode == TravelMode.BOAT ? " by boat" : " on foot"))
                .table(table);
    }

    private Report draw(Route route, SharedView view, Path file, Report report) {
        PictureBounds bounds = RoutePicture.write(route, view, file, progress("Drawing"));
        report.field("picture", file.toString())
                .line("Wrote " + file + ": " + bounds.width() + " by " + bounds.height() + " pixels");
        return sharing.describe(view, report);
    }
}
