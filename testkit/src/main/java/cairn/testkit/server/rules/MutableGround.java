package cairn.testkit.server.rules;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.palette.GroundKind;
import cairn.testkit.world.GroundRules;
import cairn.testkit.world.Scenery;
import cairn.testkit.world.TileAccess;
import cairn.testkit.world.World;
import cairn.testkit.world.WorldGrid;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The world's ground, with the changes made to it since the server started. */
public final class MutableGround {
    private final World world;
    private final GroundRules rules = new GroundRules();
    private final Map<SegmentGrid, WorldGrid> changed = new HashMap<>();
    private final Set<SegmentGrid> freshlyChanged = new LinkedHashSet<>();
    private final Map<GridId, SegmentGrid> sent = new LinkedHashMap<>();

    MutableGround(World world) {
        this.world = world;
    }

    public Optional<WorldGrid> grid(SegmentGrid at) {
        WorldGrid grid = changed.get(at);
        return grid != null ? Optional.of(grid) : world.grid(at);
    }

    /** As {@link #grid}, for one that a client is about to see. */
    public Optional<WorldGrid> gridToSend(SegmentGrid at) {
        Optional<WorldGrid> grid = grid(at);
        grid.ifPresent(found -> sent.put(found.id(), at));
        return grid;
    }

    public Map<GridId, SegmentGrid> sent() {
        return ImmutableMap.copyOf(sent);
    }

    public TileAccess accessAt(SegmentTile tile) {
        return rules.accessAt(tile, at -> grid(at).map(WorldGrid::grid));
    }

    /** Void where the world ends. */
    GroundKind kindAt(SegmentTile tile) {
        return grid(tile.grid()).map(found -> rules.kindAt(found.grid(), tile)).orElse(GroundKind.VOID);
    }

    /** Returns false where there is no ground. */
    @CanIgnoreReturnValue
    public boolean paint(SegmentTile tile, String tileset) {
        Optional<WorldGrid> before = grid(tile.grid());
        before.ifPresent(old -> {
            Grid painted = withTile(old.grid(), GroundRules.indexOf(tile), tileset);
            changed.put(tile.grid(), new WorldGrid(old.id(), painted, old.scenery()));
            freshlyChanged.add(tile.grid());
        });
        return before.isPresent();
    }

    /** The grids changed since the last call. */
    public List<SegmentGrid> takeChanges() {
        List<SegmentGrid> changes = List.copyOf(freshlyChanged);
        freshlyChanged.clear();
        return changes;
    }

    /** Where the nearest entrance on this grid or its neighbours leads. */
    public Optional<SegmentTile> beyondNearestEntrance(WorldPoint from) {
        return around(from.grid()).stream()
                .flatMap(at -> grid(at).stream())
                .flatMap(grid -> grid.scenery().stream())
                .filter(scenery -> scenery.leadsTo().isPresent())
                .min(comparingDouble(scenery -> from.tilesTo(WorldPoint.centreOf(scenery.at()))))
                .flatMap(Scenery::leadsTo);
    }

    /** A grid and its eight neighbours. */
    public static List<SegmentGrid> around(SegmentGrid middle) {
        return IntStream.range(0, 9)
                .mapToObj(i -> middle.plus(i % 3 - 1, i / 3 - 1))
                .toList();
    }

    private static Grid withTile(Grid grid, int index, String tileset) {
        List<Tileset> tilesets = new ArrayList<>(grid.palette());
        int position = Iterables.indexOf(tilesets, known -> known.name().equals(tileset));
        if (position < 0) {
            position = tilesets.size();
            tilesets.add(new Tileset(new ResourceRef(tileset, 1), 0));
        }
        int[] tiles = IntStream.range(0, Grid.TILES).map(grid::paletteIndex).toArray();
        tiles[index] = position;
        return Grid.of(tilesets, tiles, grid.heights(), grid.overlays());
    }
}
