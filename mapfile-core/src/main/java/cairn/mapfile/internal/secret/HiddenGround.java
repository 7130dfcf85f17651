package cairn.mapfile.internal.secret;

import static java.util.stream.Collectors.toSet;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.layout.CellTree;
import cairn.mapfile.internal.layout.Placements;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Works out what some holes keep in: whole segments, single grids, and the claims on the grids around those. The work
 * follows the number of segments and the size of the holes, and not the size of the map. Immutable once built.
 */
public final class HiddenGround {
    /** Why a whole segment stays in. */
    public enum Cause {
        HOLDS_SECRET,
        NEAR_SECRET,
        UNPLACED
    }

    private final MapSnapshot map;
    private final List<Hole> all;
    private final HoleIndex holes;
    private final Palette palette = Palette.builtIn();
    private final Map<Segment, Cause> segments = new LinkedHashMap<>();
    private final Set<SegmentId> withheldIds = new HashSet<>();
    private final Set<SegmentGrid> grids = new HashSet<>();
    private final SetMultimap<SegmentGrid, OverlayTag> claims = HashMultimap.create();

    /** @param goesOut the segments that go out wherever they lie, with the holes cut from them */
    public HiddenGround(MapSnapshot map, List<Hole> all, Placements placements, Predicate<SegmentId> goesOut) {
        this.map = map;
        this.all = all;
        holes = new HoleIndex(all, placements);
        if (all.isEmpty()) {
            return;
        }
        Set<SegmentId> withSecrets = all.stream().map(Hole::segment).collect(toSet());
        Set<SegmentId> groups =
                withSecrets.stream().map(id -> placements.of(id).group()).collect(toSet());
        ClaimFinder finder = new ClaimFinder(map);
        for (Segment segment : map.segments()) {
            if (goesOut.test(segment.id()) || withSecrets.contains(segment.id())) {
                List<SegmentGrid> inside = touchedBy(holes, segment, Integer.MAX_VALUE);
                claims.putAll(finder.from(inside));
                grids.addAll(goesOut.test(segment.id()) ? inside : List.of());
            }
        }
        // A claim runs on into connected segments, and so reaches farther than the hole.
        HoleIndex claimed =
                new HoleIndex(claims.keySet().stream().map(Hole::over).toList(), placements);
        for (Segment segment : map.segments()) {
            if (goesOut.test(segment.id())) {
                claims.putAll(finder.from(touchedBy(claimed, segment, Integer.MAX_VALUE)));
            } else if (withSecrets.contains(segment.id())) {
                segments.put(segment, Cause.HOLDS_SECRET);
            } else if (!touchedBy(holes, segment, 1).isEmpty()
                    || !touchedBy(claimed, segment, 1).isEmpty()) {
                segments.put(segment, Cause.NEAR_SECRET);
            } else if (!groups.equals(Set.of(placements.of(segment.id()).group()))) {
                segments.put(segment, Cause.UNPLACED);
            }
        }
        segments.keySet().forEach(segment -> withheldIds.add(segment.id()));
    }

    private List<SegmentGrid> touchedBy(HoleIndex index, Segment segment, int limit) {
        return CellTree.find(map, segment, index::touches, limit);
    }

    /** The segments that stay in whole, largest first. */
    public Map<Segment, Cause> segments() {
        return segments;
    }

    /** The explored grids that are cut from the other segments. */
    public Set<SegmentGrid> grids() {
        return grids;
    }

    /** The overlays to take off each grid. */
    public SetMultimap<SegmentGrid, OverlayTag> claims() {
        return claims;
    }

    /** The same object if there is nothing to take off. */
    public Grid withoutClaims(SegmentGrid at, Grid grid) {
        if (!claims.containsKey(at)) {
            return grid;
        }
        return grid.withOverlays(grid.overlays().stream()
                .filter(overlay -> !claims.containsEntry(
                        at, palette.overlay(overlay.name()).tag()))
                .toList());
    }

    /** A checksum of the holes, the withheld segments and the claims, in any order. 0 if there is no hole. */
    public long fingerprint() {
        return Streams.concat(all.stream(), segments.keySet().stream().map(Segment::id), claims.entries().stream())
                .mapToLong(part -> Hashing.murmur3_128()
                        .hashUnencodedChars(part.toString())
                        .asLong())
                .sum();
    }

    public boolean withholds(SegmentId segment) {
        return withheldIds.contains(segment);
    }

    public boolean shows(GridEntry entry) {
        return !withholds(entry.at().segment()) && !grids.contains(entry.at());
    }

    /** Whether a marker there may go out. Holes cover unexplored ground too. */
    public boolean isClear(SegmentTile tile) {
        return all.isEmpty() || !(withholds(tile.segment()) || holes.touches(CellKey.containing(tile.grid(), 0)));
    }

    public ExportOptions restrict(ExportOptions options) {
        return options.withGrids(this::shows)
                .withMarkers(marker -> isClear(marker.tile()))
                .withContent((entry, grid) -> withoutClaims(entry.at(), grid));
    }
}
