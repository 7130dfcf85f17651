package cairn.testkit.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.Flag;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.Icon;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.FormatMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists a map as text that is the same for the same ground and markers, whatever the segment ids, origins, times and palette
 * orders. A segment goes by its anchor, the grid of the smallest id, and coordinates are relative to that grid.
 */
public final class MapDigest {
    private static final Comparator<String> BY_BYTES = comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned);
    private static final Comparator<GridEntry> BY_ID =
            comparing(entry -> entry.id().value(), Long::compareUnsigned);

    private MapDigest() {}

    /** A line for each segment, then for each of its grids and markers. */
    public static List<String> of(MapSnapshot map) {
        List<String> lines = new ArrayList<>(List.of("mapdigest 1"));
        for (GridEntry anchor : anchors(map)) {
            SegmentId segment = anchor.at().segment();
            List<GridEntry> grids = new ArrayList<>(map.entries(segment));
            grids.sort(Comparator.<GridEntry>comparingInt(grid -> grid.at().y())
                    .thenComparingInt(grid -> grid.at().x()));
            List<String> markers = map.markers().stream()
                    .filter(marker -> marker.tile().segment().equals(segment))
                    .map(marker -> describe(marker, anchor.at().corner()))
                    .sorted(BY_BYTES)
                    .toList();
            lines.add("segment " + anchor.id() + " grids=" + grids.size() + " markers=" + markers.size());
            for (GridEntry entry : grids) {
                Grid grid = map.grid(entry).orElseThrow();
                lines.add(format(
                        "grid %s %s vers=%s %s",
                        entry.id(), offset(entry.at(), anchor), versions(grid), content(grid)));
            }
            lines.addAll(markers);
        }
        return lines;
    }

    /** A line for each fully explored zoom cell, up to this level. */
    public static List<String> ofZoom(MapSnapshot map, int topLevel) {
        List<String> lines = new ArrayList<>(List.of("mapzoom 1"));
        for (GridEntry anchor : anchors(map)) {
            lines.add("segment " + anchor.id());
            map.entries(anchor.at().segment()).stream()
                    .flatMap(grid ->
                            IntStream.rangeClosed(1, topLevel).mapToObj(level -> CellKey.containing(grid.at(), level)))
                    .distinct()
                    .sorted(comparingInt(CellKey::level)
                            .thenComparingInt(CellKey::y)
                            .thenComparingInt(CellKey::x))
                    .forEach(key -> map.cell(key)
                            .value()
                            .filter(ZoomGrid::isFullyExplored)
                            .ifPresent(cell -> lines.add(format(
                                    "zoom %d %s %s",
                                    key.level(), offset(key.corner(), anchor), content(cell.grid())))));
        }
        return lines;
    }

    private static List<GridEntry> anchors(MapSnapshot map) {
        return map.segments().stream()
                .map(segment -> Collections.min(map.entries(segment.id()), BY_ID))
                .sorted(BY_ID)
                .toList();
    }

    private static String offset(SegmentGrid at, GridEntry anchor) {
        return (at.x() - anchor.at().x()) + " " + (at.y() - anchor.at().y());
    }

    private static String content(Grid grid) {
        String tiles = crcOfLines(
                IntStream.range(0, Grid.TILES).mapToObj(i -> grid.tileset(i).name()));
        String overlays = shown(grid)
                .map(overlay -> overlay.name() + ":" + crcOf(overlay))
                .collect(joining(","));
        Heights heights = grid.heights();
        DoubleSummaryStatistics all =
                IntStream.range(0, Grid.TILES).mapToDouble(heights::at).summaryStatistics();
        return format(
                "tiles=%s ol=%s z=%.2f,%.2f,%.2f,%.2f,%.2f",
                tiles,
                overlays.isEmpty() ? "-" : overlays,
                all.getMin(),
                all.getMax(),
                all.getAverage(),
                heights.at(Grid.index(13, 71)),
                heights.at(Grid.index(88, 24)));
    }

    private static String versions(Grid grid) {
        Stream<ResourceRef> tilesets = IntStream.range(0, Grid.TILES)
                .map(grid::paletteIndex)
                .distinct()
                .mapToObj(used -> grid.palette().get(used).ref());
        return crcOfLines(Stream.concat(tilesets, shown(grid).map(Overlay::ref))
                .map(MapDigest::describe)
                .distinct()
                .sorted(BY_BYTES));
    }

    private static Stream<Overlay> shown(Grid grid) {
        return grid.overlays().stream()
                .filter(overlay -> !overlay.tiles().isEmpty())
                .sorted(comparing(Overlay::name, BY_BYTES));
    }

    private static String describe(LocatedMarker located, SegmentTile origin) {
        return format(
                "marker %d %d %s \"%s\"",
                located.tile().x() - origin.x(),
                located.tile().y() - origin.y(),
                describe(located.marker().style()),
                Pattern.compile("[\"%\\x00-\\x1f]")
                        .matcher(located.marker().name())
                        .replaceAll(
                                found -> format("%%%02x", (int) found.group().charAt(0))));
    }

    private static String describe(MarkerStyle style) {
        if (style instanceof Flag flag) {
            return format("player color=%08x onmap=%d", flag.color().rgba(), flag.showInWorld() ? 1 : 0);
        }
        if (style instanceof Icon icon) {
            String data = icon.data().length == 0 ? "-" : HexFormat.of().formatHex(icon.data());
            return format("system res=%s oid=%016x data=%s", describe(icon.icon()), icon.objectId(), data);
        }
        ForkIcon fork = (ForkIcon) style;
        return format(
                "%s res=%s color=%08x",
                fork.kind(), describe(fork.icon()), fork.color().rgba());
    }

    private static String describe(ResourceRef ref) {
        return ref.name() + ":" + ref.version();
    }

    private static String crcOf(Overlay overlay) {
        byte[] tiles = new byte[Grid.TILES];
        overlay.tiles().stream().forEach(tile -> tiles[tile] = 1);
        return crcOf(tiles);
    }

    private static String crcOfLines(Stream<String> lines) {
        return crcOf(lines.collect(joining("\n", "", "\n")).getBytes(UTF_8));
    }

    private static String crcOf(byte[] bytes) {
        return format("%08x", Hashing.crc32().hashBytes(bytes).asInt());
    }

    @FormatMethod
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
