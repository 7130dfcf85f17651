package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * The part of a game world that never moves: ground, scenery, and the ways between areas. Immutable, and safe for any
 * thread.
 *
 * <p>Each area is a segment: the {@link #SURFACE}, the {@link #CAVES} beneath it at the same coordinates, and one for
 * the inside of each house.
 */
public final class World {
    public static final SegmentId SURFACE = new SegmentId(1);
    public static final SegmentId CAVES = new SegmentId(2);

    private static final int CACHED_GRIDS = 512;
    /** Characters start on the grids this close to the middle, so that all of them are on one map from the start. */
    private static final int START_REACH = 1;

    private final SurfaceSource surface;
    private final SeededNoise noise;
    private final SceneryPlacer placer;
    private final Cache<SegmentGrid, Optional<WorldGrid>> cache = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(CACHED_GRIDS)
            .build();

    private World(SurfaceSource surface) {
        this.surface = surface;
        this.noise = new SeededNoise(surface.seed());
        this.placer = new SceneryPlacer(noise);
    }

    /** An endless world, the same for the same seed. Its middle is a village near the coast. */
    public static World generated(long seed) {
        return new World(new GeneratedSurface(seed));
    }

    /**
     * A world on the ground of an export's largest segment. It ends where that ground does.
     *
     * @throws cairn.mapfile.fault.MapException if the file cannot be read, or holds no ground
     */
    public static World over(Path hmap) {
        return new World(new ExportedSurface(hmap));
    }

    /** Names this world, and no real one. */
    public String genus() {
        return "practice-" + HexFormat.of().toHexDigits(noise.roll(0, 0));
    }

    /** The ground and scenery at a coordinate, or nothing where the world ends. */
    public Optional<WorldGrid> grid(SegmentGrid at) {
        // Not computeIfAbsent: making a cave asks for the surface above it.
        Optional<WorldGrid> grid = cache.getIfPresent(at);
        if (grid == null) {
            grid = make(at);
            cache.put(at, grid);
        }
        return grid;
    }

    /** Places to start on dry land around the middle of the surface, on different grids while there is room. */
    public List<SegmentTile> starts(int count) {
        List<List<SegmentTile>> choices = startChoices();
        List<SegmentTile> starts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<SegmentTile> tiles = choices.get(i % choices.size());
            starts.add(tiles.get(i / choices.size() % tiles.size()));
        }
        return starts;
    }

    /** Each middle grid's dry tiles, nearest first to where four grids meet, so that characters start in sight. */
    private List<List<SegmentTile>> startChoices() {
        SegmentGrid middle = surface.middle();
        Comparator<SegmentTile> nearestFirst = Comparator.comparingDouble(tile -> Math.hypot(
                tile.x() + 0.4 - middle.corner().x(),
                tile.y() + 0.3 - middle.corner().y()));
        List<List<SegmentTile>> choices = new ArrayList<>();
        for (int dy = -START_REACH; dy <= START_REACH; dy++) {
            for (int dx = -START_REACH; dx <= START_REACH; dx++) {
                SegmentGrid at = middle.plus(dx, dy);
                grid(at).map(found -> placer.dryTiles(at, found.grid())
                                .sorted(nearestFirst)
                                .toList())
                        .filter(tiles -> !tiles.isEmpty())
                        .ifPresent(choices::add);
            }
        }
        choices.sort(Comparator.comparing(tiles -> tiles.get(0), nearestFirst));
        return choices.isEmpty() ? List.of(List.of(middle.corner().plus(50, 50))) : choices;
    }

    private Optional<WorldGrid> make(SegmentGrid at) {
        if (at.segment().equals(SURFACE)) {
            return surface.grid(at).map(bare -> placer.furnishSurface(at, bare, at.equals(surface.middle())));
        }
        if (at.segment().equals(CAVES)) {
            return grid(new SegmentGrid(SURFACE, at.x(), at.y())).map(above -> cave(at, above));
        }
        return Houses.interior(at).map(room -> new WorldGrid(noise.idOf(at), room, doorOut(at)));
    }

    private WorldGrid cave(SegmentGrid at, WorldGrid above) {
        List<Scenery> ladders = above.scenery().stream()
                .flatMap(scenery -> scenery.leadsTo().filter(to -> to.segment().equals(CAVES)).stream()
                        .map(foot -> Scenery.entrance(
                                "gfx/terobjs/ladder",
                                foot.plus(0, -2),
                                scenery.at().plus(0, 2))))
                .toList();
        return new WorldGrid(noise.idOf(at), Caves.dig(noise, at, ladders), ladders);
    }

    private List<Scenery> doorOut(SegmentGrid inside) {
        if (!inside.equals(Houses.doorway(inside.segment()).grid())) {
            return List.of();
        }
        return grid(Houses.standsOn(inside.segment())).stream()
                .flatMap(outside -> outside.scenery().stream())
                .filter(house -> house.leadsTo().equals(Optional.of(Houses.doorway(inside.segment()))))
                .map(house -> Scenery.entrance(
                        "gfx/terobjs/arch/logcabin-door",
                        Houses.doorway(inside.segment()).plus(0, 2),
                        house.at().plus(0, 4)))
                .toList();
    }
}
