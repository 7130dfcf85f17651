package cairn.mapfile.query;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.entrance.OpenDistances;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.palette.Ground;
import cairn.mapfile.palette.Palette;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds markers by name and ground by tileset. Letter case, accents and spaces make no difference, and part of a name
 * is enough. Ground also answers to its kind, such as "ore" or "forest".
 *
 * <p>Hits come nearest first, as the crow flies and through known entrances. What cannot be reached so follows: markers by
 * name, then ground, the largest patch first.
 */
public final class Search {
    /** The first hits, and whether there are more. */
    public record Results(List<Hit> hits, boolean hasMore) {}

    private final String wanted;
    private final Optional<SegmentTile> origin;
    private final Palette palette = Palette.builtIn();

    /**
     * @param origin where to measure from, if anywhere
     * @throws MapException if the text is blank
     */
    public Search(String text, Optional<SegmentTile> origin) {
        this.wanted = TypedText.loose(text);
        this.origin = origin;
        if (wanted.isEmpty()) {
            throw new MapException("there is nothing to search for: the text is blank");
        }
    }

    /** Every hit. This reads each grid that has a wanted tileset. */
    public List<Hit> run(MapSnapshot map, Executor executor, Progress progress) {
        return new Run(map, executor, progress, markers(map)).all();
    }

    /** The first hits. From an origin this searches outward, and stops when it has enough. */
    public Results first(int limit, MapSnapshot map, Executor executor, Progress progress) {
        return new Run(map, executor, progress, markers(map)).first(limit);
    }

    /** Likewise, but without markers. */
    public Results firstGround(int limit, MapSnapshot map, Executor executor, Progress progress) {
        return new Run(map, executor, progress, List.of()).first(limit);
    }

    private List<Hit> markers(MapSnapshot map) {
        return map.markers().stream()
                .filter(located -> wants(located.marker()))
                .<Hit>map(Hit.OfMarker::new)
                .sorted(Comparator.comparing(Hit::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private boolean wants(Marker marker) {
        return holds(marker.name())
                || marker.style().iconName().filter(this::holds).isPresent();
    }

    private boolean wants(Ground ground) {
        return holds(ground.displayName())
                || holds(wanted.contains("/") ? ground.tileset() : ResourceRef.lastPart(ground.tileset()))
                || TypedText.loose(ground.kind().name().replace('_', ' ')).equals(wanted.replace("-", ""));
    }

    private boolean holds(String name) {
        return TypedText.loose(name).contains(wanted);
    }

    /** One search of one snapshot. */
    private final class Run {
        private final MapSnapshot map;
        private final Executor executor;
        private final Optional<OpenDistances> distances;
        private final Set<String> tilesets;
        private final Patches patches;
        private final Deque<Hit> markers;

        Run(MapSnapshot map, Executor executor, Progress progress, List<Hit> markersByName) {
            this.map = map;
            this.executor = executor;
            distances = origin.map(tile -> OpenDistances.straightFrom(tile, map.entrances()));
            tilesets = map.tilesets().stream()
                    .filter(name -> wants(palette.ground(name)))
                    .collect(Collectors.toSet());
            patches = new Patches(map, tilesets, distances, progress);
            markers = markersByName.stream()
                    .sorted(Comparator.comparingDouble(this::distanceTo))
                    .collect(Collectors.toCollection(ArrayDeque::new));
        }

        List<Hit> all() {
            List<Hit> hits = rest(segment -> true);
            hits.sort(Comparator.comparingDouble(this::distanceTo));
            return hits;
        }

        Results first(int limit) {
            checkArgument(limit >= 0, "the limit is negative");
            List<Hit> hits = new ArrayList<>();
            boolean moreWithinReach = distances.isPresent() && addNearest(hits, limit, distances.get());
            if (!moreWithinReach) {
                hits.addAll(rest(segment -> !isWithinReach(segment)));
            }
            return new Results(
                    List.copyOf(hits.subList(0, Math.min(limit, hits.size()))), moreWithinReach || hits.size() > limit);
        }

        /** Adds hits that have a distance, up to the limit, and returns whether that left any. */
        private boolean addNearest(List<Hit> hits, int limit, OpenDistances within) {
            NearestPatches ground = new NearestPatches(map, patches, within, cellsOf(this::isWithinReach));
            while (true) {
                double toMarker = markers.isEmpty() ? Double.POSITIVE_INFINITY : distanceTo(markers.element());
                if (hits.size() == limit) {
                    return !markers.isEmpty() || ground.nearestWithin(toMarker).isPresent();
                }
                Optional<PatchPiece> piece = ground.nearestWithin(Math.nextDown(toMarker));
                if (piece.isEmpty() && toMarker == Double.POSITIVE_INFINITY) {
                    return false;
                }
                hits.add(piece.isPresent() ? hitOf(patches.grow(piece.get())) : markers.remove());
            }
        }

        /** The markers not yet listed, then the patches in some segments, largest first. */
        private List<Hit> rest(Predicate<Segment> segments) {
            List<GridEntry> grids = cellsOf(segments).stream()
                    .flatMap(cell -> patches.candidatesUnder(cell).stream())
                    .toList();
            List<Hit> hits = new ArrayList<>(markers);
            patches.allIn(grids, executor).stream()
                    .sorted(Comparator.comparingLong(PatchPiece::tiles).reversed())
                    .forEach(patch -> hits.add(hitOf(patch)));
            return hits;
        }

        private List<CellKey> cellsOf(Predicate<Segment> segments) {
            return tilesets.isEmpty()
                    ? List.of()
                    : map.segments().stream()
                            .filter(segments)
                            .flatMap(segment -> segment.cells(CellKey.MAX_LEVEL).stream())
                            .toList();
        }

        private boolean isWithinReach(Segment segment) {
            return distances.isPresent() && distances.get().reaches(segment.id());
        }

        private double distanceTo(Hit hit) {
            return distances.map(all -> all.to(hit.tile())).orElse(Double.POSITIVE_INFINITY);
        }

        private Hit hitOf(PatchPiece patch) {
            return new Hit.OfGround(palette.ground(patch.tileset()), patch.tile(), patch.tiles());
        }
    }
}
