package cairn.session.internal.world;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.session.internal.world.ResourceTable.Pending;
import cairn.session.protocol.Event.GridArrived;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The layers of one payload. What they leave out keeps its earlier value, and their resources may not have names yet. */
final class GridUpdate {
    /** A tileset under the session's number for it, which is also its drawing priority. */
    record NumberedTileset(int id, Pending resource) {}

    record Plot(Pending resource, BitSet tiles) {}

    private final SessionGrid at;
    private @Nullable GridId id;
    private List<NumberedTileset> palette = List.of();
    private int @Nullable [] tiles;
    private @Nullable Heights heights;
    private @Nullable List<Plot> plots;

    GridUpdate(SessionGrid at) {
        this.at = at;
    }

    SessionGrid at() {
        return at;
    }

    void setId(GridId id) {
        this.id = id;
    }

    /** The palette is in the order of its numbers. */
    void setTiles(List<NumberedTileset> palette, int[] tiles) {
        this.palette = palette;
        this.tiles = tiles;
    }

    void setHeights(Heights heights) {
        this.heights = heights;
    }

    void setPlots(List<Plot> plots) {
        this.plots = plots;
    }

    boolean isOtherThan(GridId earlier) {
        return id != null && !id.equals(earlier);
    }

    boolean isNamed() {
        return palette.stream().allMatch(tileset -> tileset.resource().isKnown())
                && (plots == null
                        || plots.stream().allMatch(plot -> plot.resource().isKnown()));
    }

    GridArrived applyTo(Optional<GridArrived> earlier) {
        Optional<Grid> before = earlier.map(GridArrived::grid);
        GridId gridId = id != null ? id : earlier.map(GridArrived::id).orElseThrow(() -> lacks("id"));
        if (gridId.value() == 0) {
            throw lacks("id");
        }
        Heights newHeights =
                heights != null ? heights : before.map(Grid::heights).orElseThrow(() -> lacks("heights"));
        List<Overlay> overlays =
                plots != null ? overlays(plots) : before.map(Grid::overlays).orElse(List.of());
        if (tiles != null) {
            return new GridArrived(at, gridId, Grid.of(tilesets(), tiles, newHeights, overlays));
        }
        Grid old = before.orElseThrow(() -> lacks("tiles"));
        int[] oldTiles = IntStream.range(0, Grid.TILES).map(old::paletteIndex).toArray();
        return new GridArrived(at, gridId, Grid.of(old.palette(), oldTiles, newHeights, overlays));
    }

    /** A map keeps priorities in a byte, so a grid with higher numbers keeps only their order. */
    private List<Tileset> tilesets() {
        boolean numbersFit = palette.get(palette.size() - 1).id() <= Tileset.MAX_PRIORITY;
        var tilesets = new ArrayList<Tileset>();
        for (NumberedTileset tileset : palette) {
            int priority = numbersFit ? tileset.id() : Math.min(tilesets.size(), Tileset.MAX_PRIORITY);
            tilesets.add(new Tileset(tileset.resource().get().orElseThrow(), priority));
        }
        return tilesets;
    }

    private static List<Overlay> overlays(List<Plot> plots) {
        Map<ResourceRef, BitSet> merged = new LinkedHashMap<>();
        for (Plot plot : plots) {
            merged.computeIfAbsent(plot.resource().get().orElseThrow(), ref -> new BitSet())
                    .or(plot.tiles());
        }
        return merged.entrySet().stream()
                .map(entry -> Overlay.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static MapException lacks(String what) {
        return new MapException("a grid has no " + what);
    }
}
