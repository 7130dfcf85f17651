package cairn.mapfile.query;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.LocatedMarker;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds markers that friends placed for the same thing: of one kind and icon, named alike, and a few tiles apart. */
public final class NearDuplicates {
    /** The oldest marker of a spot, and the later ones that repeat it. */
    public record Group(LocatedMarker kept, List<LocatedMarker> repeats) {
        public Group {
            repeats = List.copyOf(repeats);
        }
    }

    /** A square of the map, for one name and icon. */
    private record Bucket(String name, Optional<String> icon, SegmentId segment, int x, int y) {}

    private NearDuplicates() {}

    /**
     * Each repeat lies within that many tiles of the marker that it repeats, so a row of markers does not collapse into
     * one. Letter case, accents and spaces in names make no difference. May block.
     */
    public static List<Group> in(MapSnapshot map, int tiles) {
        checkArgument(tiles >= 0, "the distance cannot be negative");
        ListMultimap<Bucket, LocatedMarker> kept = ArrayListMultimap.create();
        Map<LocatedMarker, List<LocatedMarker>> repeats = new LinkedHashMap<>();
        for (LocatedMarker marker : map.markers()) {
            Bucket own = bucketOf(marker, Math.max(1, tiles));
            IntStream.range(0, 9)
                    .mapToObj(i ->
                            new Bucket(own.name(), own.icon(), own.segment(), own.x() + i % 3 - 1, own.y() + i / 3 - 1))
                    .flatMap(bucket -> kept.get(bucket).stream())
                    .filter(other -> marker.tile().distanceTo(other.tile()) <= tiles)
                    .min(Comparator.comparingDouble(other -> marker.tile().distanceTo(other.tile())))
                    .ifPresentOrElse(
                            original -> repeats.computeIfAbsent(original, key -> new ArrayList<>())
                                    .add(marker),
                            () -> kept.put(own, marker));
        }
        return repeats.entrySet().stream()
                .map(group -> new Group(group.getKey(), group.getValue()))
                .toList();
    }

    private static Bucket bucketOf(LocatedMarker located, int side) {
        SegmentTile tile = located.tile();
        return new Bucket(
                TypedText.loose(located.marker().name()),
                located.marker().style().iconRef().map(ResourceRef::name),
                tile.segment(),
                Math.floorDiv(tile.x(), side),
                Math.floorDiv(tile.y(), side));
    }
}
