package cairn.mapfile.route;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.entrance.Passage;
import cairn.mapfile.internal.store.BackCache;
import cairn.mapfile.palette.Palette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds routes over a map's ground, round deep water, rock and cliffs, and through the entrances that it knows. A map
 * holds no trees or walls, so a traveller must still look out for those.
 *
 * <pre>{@code
 * Route route = new Router().find(map.snapshot(), from, to, RouteOptions.ON_FOOT).orElseThrow();
 * }</pre>
 *
 * <p>Keep a router: it prepares each grid once, under the fingerprints of the ground that went into it, so what it keeps
 * is right for every snapshot of every map. Any thread may call, and a call may read the store.
 */
public final class Router {
    /** A route across unexplored ground is refused if its ends are farther than this from the explored, in grids. */
    private static final int MAX_UNEXPLORED = 100;

    private static final long CACHE_BYTES = 24 << 20;

    /** A grid's cliffs also depend on the grids that hold the far corners of its last tiles. */
    private record Fingerprints(TravelMode mode, long grid, long east, long south, long southEast) {}

    private final Palette palette;
    private final BackCache<Fingerprints, GridRegions> prepared =
            new BackCache<>(CACHE_BYTES, GridRegions::sizeInBytes);

    /** With the usual height at which ground breaks into a cliff. */
    public Router() {
        this(Palette.builtIn());
    }

    /** With the game's own cliff heights, where the palette has them. */
    public Router(Palette palette) {
        this.palette = palette;
    }

    /**
     * Coordinates from before a join are taken to mean the same ground.
     *
     * @throws MapException if ground on the way is damaged
     */
    public RouteResult find(MapSnapshot map, SegmentTile from, SegmentTile to, RouteOptions options) {
        SegmentTile start = map.forward(from);
        SegmentTile goal = map.forward(to);
        MapGround ground = new MapGround(map, options, List.of(start.grid(), goal.grid()));
        List<Passage> passages = Passage.bothWays(options.mode() == TravelMode.FOOT ? map.entrances() : List.of());
        return new RouteQuery(new RegionGraph(ground::regions), passages, ground::passability)
                .run(start, goal, options.reach());
    }

    /** One snapshot's grids, as one search needs them. */
    private final class MapGround {
        private final MapSnapshot map;
        private final RouteOptions options;
        private final List<SegmentGrid> ends;
        private final Map<SegmentGrid, Optional<GridEntry>> entries = new HashMap<>();
        private final Map<SegmentId, Optional<GridBounds>> searchable = new HashMap<>();

        MapGround(MapSnapshot map, RouteOptions options, List<SegmentGrid> ends) {
            this.map = map;
            this.options = options;
            this.ends = ends;
        }

        Passability passability(SegmentGrid at) {
            return Passability.of(map, at, options.mode(), palette);
        }

        GridRegions regions(SegmentGrid at) {
            if (entry(at).isEmpty()) {
                return options.acrossUnexplored()
                                && isSearchable(at)
                                && !options.avoided().contains(at)
                        ? GridRegions.ALL_OPEN
                        : GridRegions.ALL_BLOCKED;
            }
            Fingerprints key = new Fingerprints(
                    options.mode(),
                    fingerprint(at),
                    fingerprint(at.plus(1, 0)),
                    fingerprint(at.plus(0, 1)),
                    fingerprint(at.plus(1, 1)));
            return prepared.get(key, unused -> GridRegions.of(passability(at)));
        }

        private long fingerprint(SegmentGrid at) {
            return entry(at).map(GridEntry::fingerprint).orElse(0L);
        }

        private Optional<GridEntry> entry(SegmentGrid at) {
            return entries.computeIfAbsent(at, map::entryAt);
        }

        /** Unexplored ground has no end, so the search keeps to the explored, the route's ends, and one grid round them. */
        private boolean isSearchable(SegmentGrid at) {
            return searchable
                    .computeIfAbsent(at.segment(), this::boundsWithEnds)
                    .filter(bounds -> bounds.widened(1).contains(at.x(), at.y()))
                    .isPresent();
        }

        private Optional<GridBounds> boundsWithEnds(SegmentId segment) {
            return map.segment(segment)
                    .map(Segment::bounds)
                    .map(explored -> ends.stream()
                            .filter(end -> end.segment().equals(segment))
                            .filter(end -> explored.widened(MAX_UNEXPLORED).contains(end.x(), end.y()))
                            .map(GridBounds::of)
                            .reduce(explored, GridBounds::union));
        }
    }
}
