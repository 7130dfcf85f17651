package cairn.render.view;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.session.scene.SceneGrid;
import java.time.Clock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;

/** Made-up ground for the view's tests, as functions of a tile coordinate. */
record TestGround(BiFunction<Integer, Integer, String> tileset, DoubleBinaryOperator height) {
    static final String CLAIM = "gfx/tiles/overlay/cplot-o";

    /** A coast with a beach, a meadow with a wood and a paved yard, and a terrace behind a cliff. */
    static final TestGround COAST = new TestGround(TestGround::coastTileset, TestGround::coastHeight);

    /** White, so that any gap shows, and with steps everywhere, so that no two levels agree on a height. */
    static final TestGround CRAGS = new TestGround(
            (x, y) -> "snow",
            (x, y) -> 25 * Math.rint(2 * Math.sin(x / 7) * Math.cos(y / 9) + 3 * Math.sin((x + y) / 53)));

    static TestGround level(String tileset) {
        return new TestGround((x, y) -> tileset, (x, y) -> 0);
    }

    private static double inland(double x, double y) {
        return 14 - y + 6 * Math.sin(x / 13) + 60 * Math.sin(x / 170);
    }

    private static String coastTileset(int x, int y) {
        double inland = inland(x, y);
        if (inland < 4) {
            return inland < -12 ? "odeep" : inland < 0 ? "owater" : "beach";
        }
        if (x >= 4 && x < 12 && y >= -4 && y < 2) {
            return "paving/granite";
        }
        return Math.sin(x / 31.0 - 0.4) * Math.cos(y / 43.0) < -0.62 ? "beechgrove" : "grass";
    }

    private static double coastHeight(double x, double y) {
        double inland = Math.max(0, inland(x, y));
        return Math.rint(Math.min(inland, 150) * (1 + 0.5 * Math.sin(x / 23) * Math.sin(y / 29)))
                + (inland > 32 ? 36 : 0);
    }

    /** The grid at 0, 0 has a claim in its corner. */
    Grid grid(int gridX, int gridY) {
        Map<String, Integer> palette = new LinkedHashMap<>();
        int[] tiles = new int[Grid.TILES];
        float[] heights = new float[Grid.TILES];
        BitSet claimed = new BitSet();
        for (int i = 0; i < Grid.TILES; i++) {
            int x = gridX * Grid.SIDE + i % Grid.SIDE;
            int y = gridY * Grid.SIDE + i / Grid.SIDE;
            tiles[i] = palette.computeIfAbsent(tileset.apply(x, y), name -> palette.size());
            heights[i] = (float) height.applyAsDouble(x, y);
            claimed.set(i, x >= 2 && x < 14 && y >= 3 && y < 9);
        }
        return Grid.of(
                palette.keySet().stream()
                        .map(name -> Tileset.named("gfx/tiles/" + name))
                        .toList(),
                tiles,
                Heights.of(heights),
                claimed.isEmpty() ? List.of() : List.of(Overlay.of(new ResourceRef(CLAIM, 1), claimed)));
    }

    static GridId idOf(int gridX, int gridY) {
        return new GridId(1_000_000 + 1000L * gridY + gridX);
    }

    /** The square of grids from {@code -reach} up to {@code reach}, which is left out. */
    List<SceneGrid> around(int reach) {
        List<SceneGrid> grids = new ArrayList<>();
        for (int y = -reach; y < reach; y++) {
            for (int x = -reach; x < reach; x++) {
                grids.add(new SceneGrid(x, y, idOf(x, y), grid(x, y)));
            }
        }
        return grids;
    }

    /** The same grids in a frame where every coordinate is this much greater. */
    static List<SceneGrid> moved(List<SceneGrid> grids, int by) {
        return grids.stream()
                .map(live -> new SceneGrid(live.x() + by, live.y() + by, live.id(), live.grid()))
                .toList();
    }

    static MapFile mapOf(List<SceneGrid> grids) {
        return mapOf(grids, new InMemoryResCache());
    }

    static MapFile mapOf(List<SceneGrid> grids, ResCache store) {
        MapFile map = MapFile.open(store, Clock.systemUTC(), Runnable::run);
        importInto(map, grids);
        return map;
    }

    static void importInto(MapFile map, List<SceneGrid> grids) {
        MapSource source = new MapSource() {
            @Override
            public String name() {
                return "test ground";
            }

            @Override
            public void read(Sink sink) {
                grids.forEach(live -> sink.grid(new SourceGrid(live.id(), 1, live.x(), live.y(), 1, live.grid())));
            }
        };
        map.importFrom(List.of(source), ImportOptions.DEFAULT);
    }
}
