package cairn.mapfile.query;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.palette.Ground;
import cairn.mapfile.palette.Palette;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/**
 * Finds markers by name and ground by tileset. Letter case, accents and spaces make no difference, and part of a name
 * is enough. Ground also answers to its kind, such as "ore" or "forest".
 */
public final class Search {
    private static final int GRIDS_A_TASK = 128;

    private final String wanted;
    private final Optional<SegmentTile> origin;
    private final Palette palette = Palette.builtIn();
    private final Map<String, Boolean> wantedTilesets = new ConcurrentHashMap<>();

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

    /**
     * Reads every grid, and lists what it finds nearest first. What has no {@linkplain Hit#distanceFrom distance} follows:
     * markers by name, then ground, the largest patch first.
     */
    public List<Hit> run(MapSnapshot map, Executor executor, Progress progress) {
        List<Hit> hits = new ArrayList<>();
        map.markers().stream()
                .filter(located -> wants(located.marker()))
                .map(Hit.OfMarker::new)
                .sorted(Comparator.comparing(Hit::name, String.CASE_INSENSITIVE_ORDER))
                .forEach(hits::add);
        hits.addAll(findGround(map, executor, progress));
        hits.sort(Comparator.comparingDouble(
                hit -> origin.flatMap(hit::distanceFrom).orElse(Double.POSITIVE_INFINITY)));
        return hits;
    }

    private List<Hit.OfGround> findGround(MapSnapshot map, Executor executor, Progress progress) {
        List<GridEntry> entries = new ArrayList<>();
        for (Segment segment : map.segments()) {
            entries.addAll(map.entries(segment.id()));
        }
        Patches patches = new Patches();
        try (Pipeline<List<Patches.Piece>> pipeline = new Pipeline<>(executor, found -> found.forEach(patches::add))) {
            List<List<GridEntry>> batches = Lists.partition(entries, GRIDS_A_TASK);
            for (int i = 0; i < batches.size(); i++) {
                progress.advance((double) i / batches.size());
                List<GridEntry> batch = batches.get(i);
                pipeline.submit(() -> scan(map, batch));
            }
            pipeline.finish();
        }
        return patches.merged().stream()
                .map(patch -> new Hit.OfGround(palette.ground(patch.tileset()), patch.tile(), patch.tiles()))
                .sorted(Comparator.comparingLong(Hit.OfGround::tiles).reversed())
                .toList();
    }

    private List<Patches.Piece> scan(MapSnapshot map, List<GridEntry> batch) {
        List<Patches.Piece> pieces = new ArrayList<>();
        for (GridEntry entry : batch) {
            pieces.addAll(Patches.piecesOf(map.grid(entry).orElseThrow(), entry.at(), this::wantsTileset, origin));
        }
        return pieces;
    }

    private boolean wants(Marker marker) {
        return holds(marker.name())
                || marker.style().iconName().filter(this::holds).isPresent();
    }

    private boolean wantsTileset(String tileset) {
        return wantedTilesets.computeIfAbsent(tileset, name -> wants(palette.ground(name)));
    }

    private boolean wants(Ground ground) {
        return holds(ground.displayName())
                || holds(wanted.contains("/") ? ground.tileset() : ResourceRef.lastPart(ground.tileset()))
                || TypedText.loose(ground.kind().name().replace('_', ' ')).equals(wanted.replace("-", ""));
    }

    private boolean holds(String name) {
        return TypedText.loose(name).contains(wanted);
    }
}
