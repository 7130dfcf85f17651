package cairn.tools.web;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.web.Block.Index;
import cairn.tools.web.MarkerList.Position;
import cairn.tools.web.SiteFolder.Data;
import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the page knows of a segment. It is in the list of all, and in a file of its own for a quick start.
 *
 * @param bounds west, north, east and south, in grids
 * @param blocks the version of each top block's index, by its name
 * @param above for a cave, the tile of the surface that lies over its origin
 */
record SegmentEntry(
        long id,
        String title,
        String kind,
        int grids,
        int topLevel,
        List<Integer> bounds,
        List<String> layers,
        Map<String, String> blocks,
        @Nullable Position above) {
    static final String LIST_PATH = SiteFolder.TILES + "/index/segments.js";

    static SegmentEntry of(
            Segment segment, Map<String, Data<Index>> roots, SegmentCatalog catalog, Set<SegmentId> onSite) {
        SegmentId id = segment.id();
        GridBounds bounds = segment.bounds();
        return new SegmentEntry(
                id.value(),
                catalog.title(id),
                Ascii.toLowerCase(catalog.kind(id).name()),
                segment.gridCount(),
                Tile.topLevel(segment),
                List.of(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY()),
                TilePainter.layers()
                        .filter(layer -> roots.values().stream()
                                .anyMatch(root -> root.value().layers().contains(layer)))
                        .toList(),
                new TreeMap<>(Maps.transformValues(roots, Data::version)),
                catalog.originOnSurface(id)
                        .filter(tile -> onSite.contains(tile.segment()))
                        .map(tile -> new Position(tile.segment().value(), tile.x(), tile.y()))
                        .orElse(null));
    }

    String path() {
        return SiteFolder.TILES + "/" + id + "/segment.js";
    }

    List<String> rootPaths() {
        return blocks.keySet().stream().map(name -> Block.indexPath(id, name)).toList();
    }
}
