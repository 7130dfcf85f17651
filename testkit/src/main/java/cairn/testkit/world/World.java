package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.resource.ResourceSource;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The part of a game world that never moves: ground, scenery, and the ways between areas. Immutable, and safe for any
 * thread.
 *
 * <p>Each area is a segment: the {@link #SURFACE}, the {@link #CAVES} and {@link #LOWER_CAVES} beneath it at the same
 * coordinates, and one for each floor of each building.
 */
public final class World {
    public static final SegmentId SURFACE = new SegmentId(1);
    public static final SegmentId CAVES = new SegmentId(2);
    public static final SegmentId LOWER_CAVES = new SegmentId(3);

    private static final int CACHED_GRIDS = 512;

    private final SurfaceSource surface;
    private final SeededNoise noise;
    private final GroundRules rules = new GroundRules();
    private final Supplier<StartingPlaces> starts;
    private final Cache<SegmentGrid, Optional<WorldGrid>> cache = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(CACHED_GRIDS)
            .build();

    private World(SurfaceSource surface) {
        this.surface = surface;
        this.noise = new SeededNoise(surface.seed());
        this.starts = Suppliers.memoize(() -> new StartingPlaces(surface.middle(), rules, this::grid));
    }

    /** An endless world, the same for the same seed. Its middle is a village near the coast. */
    public static World generated(long seed) {
        return new World(new GeneratedSurface(seed));
    }

    /** Endless open ground with only a few buildings and mines, for a test in which a straight walk must arrive. */
    public static World plain() {
        return new World(new PlainSurface());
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

    /** Places to start on open ground around the middle of the surface, on different grids while there is room. */
    public List<SegmentTile> starts(int count) {
        return IntStream.range(0, count).mapToObj(starts.get()::get).toList();
    }

    /** The resource files of its objects, which hold their footprints and no art. */
    public static ResourceSource resources() {
        return SceneryResources::fetch;
    }

    private Optional<WorldGrid> make(SegmentGrid at) {
        if (at.segment().equals(SURFACE)) {
            return surface.grid(at)
                    .map(bare -> new WorldGrid(
                            bare.id(), bare.grid(), new SceneryPlacer(rules, noise, at, bare.grid()).place(surface)));
        }
        if (at.segment().equals(CAVES) || at.segment().equals(LOWER_CAVES)) {
            var above = new SegmentGrid(at.segment().equals(CAVES) ? SURFACE : CAVES, at.x(), at.y());
            return grid(above).map(ground -> Caves.under(ground, at, noise));
        }
        List<Scenery> outside =
                grid(Interiors.standsOn(at.segment())).map(WorldGrid::scenery).orElse(List.of());
        return Interiors.ground(at).map(room -> new WorldGrid(noise.idOf(at), room, Interiors.waysOut(at, outside)));
    }
}
