package cairn.mapfile.share;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.GridEntry;
import cairn.mapfile.Lookup;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A snapshot as it would be had the hidden grids never been explored, nor the hidden markers placed.
 *
 * <p>A stored zoom cell above a hidden grid has that grid's ground voted into it. Such cells are built again from
 * what is left, so no answer at any level depends on what is hidden. Any thread may call, and calls may block.
 */
public final class SharedView {
    private final MapSnapshot map;
    private final Circles secrets;
    private final Predicate<MarkerStyle> sharedStyles;
    private final Set<GridId> hidden = new HashSet<>();

    /** The hidden grids, and every cell above one. */
    private final Set<CellKey> affected = new HashSet<>();

    private final RecentCells recent = new RecentCells();

    SharedView(MapSnapshot map, Circles secrets, Predicate<MarkerStyle> sharedStyles) {
        this.map = map;
        this.secrets = secrets;
        this.sharedStyles = sharedStyles;
        for (SegmentId segment : secrets.segments()) {
            map.entries(segment).stream()
                    .filter(entry -> secrets.touch(entry.at()))
                    .forEach(this::hide);
        }
    }

    private void hide(GridEntry entry) {
        hidden.add(entry.id());
        for (int level = 0; level <= CellKey.MAX_LEVEL; level++) {
            affected.add(CellKey.containing(entry.at(), level));
        }
    }

    public int hiddenGrids() {
        return hidden.size();
    }

    public long hiddenMarkers() {
        return map.markers().stream().filter(marker -> !shows(marker)).count();
    }

    /** Narrows an export of the same snapshot to what may be shared. */
    public ExportOptions restrict(ExportOptions options) {
        return options.withGrids(this::shows).withMarkers(this::shows);
    }

    private boolean shows(GridEntry entry) {
        return !hidden.contains(entry.id());
    }

    private boolean shows(LocatedMarker located) {
        return sharedStyles.test(located.marker().style())
                && !secrets.touch(located.tile().grid());
    }

    public List<LocatedMarker> markers() {
        return map.markers().stream().filter(this::shows).toList();
    }

    /** The segments that have ground left, largest first, measured by that ground alone. */
    public List<Segment> segments() {
        return map.segments().stream()
                .flatMap(segment -> whatIsLeftOf(segment).stream())
                .sorted(Comparator.comparingInt(Segment::gridCount).reversed())
                .toList();
    }

    public Optional<Segment> segment(SegmentId id) {
        return map.segment(id).flatMap(this::whatIsLeftOf);
    }

    private Optional<Segment> whatIsLeftOf(Segment segment) {
        if (!secrets.segments().contains(segment.id())) {
            return Optional.of(segment);
        }
        List<GridEntry> left = entries(segment.id());
        return left.stream()
                .map(entry -> GridBounds.of(entry.at()))
                .reduce(GridBounds::union)
                .map(bounds -> new Segment(segment.id(), left.size(), bounds));
    }

    public List<GridEntry> entries(SegmentId segment) {
        return map.entries(segment).stream().filter(this::shows).toList();
    }

    /** As {@link MapSnapshot#fingerprint}. */
    public OptionalLong fingerprint(CellKey key) {
        if (!affected.contains(key)) {
            return map.fingerprint(key);
        }
        if (key.level() == 0) {
            return OptionalLong.empty();
        }
        List<OptionalLong> below =
                key.children().stream().map(this::fingerprint).toList();
        Hasher hasher = Hashing.murmur3_128().newHasher();
        below.forEach(child -> hasher.putLong(child.orElse(0)));
        return below.stream().anyMatch(OptionalLong::isPresent)
                ? OptionalLong.of(hasher.hash().asLong())
                : OptionalLong.empty();
    }

    /**
     * The cell, or empty where no shared ground lies under it.
     *
     * @throws MapException if the ground is damaged
     */
    public Optional<ZoomGrid> cell(CellKey key) {
        ZoomGrid known = recent.get(key);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<ZoomGrid> cell;
        if (key.level() == 0) {
            cell = affected.contains(key) ? Optional.empty() : stored(key);
        } else {
            cell = affected.contains(key) || hasChildrenAtHand(key) ? built(key) : stored(key);
        }
        cell.ifPresent(found -> recent.put(key, found));
        return cell;
    }

    /** Whether there is ground below, and none of it has to be read. */
    private boolean hasChildrenAtHand(CellKey key) {
        boolean any = false;
        for (CellKey child : key.children()) {
            if (recent.get(child) != null) {
                any = true;
            } else if (map.fingerprint(child).isPresent()) {
                return false;
            }
        }
        return any;
    }

    private Optional<ZoomGrid> stored(CellKey key) {
        Lookup<ZoomGrid> stored = map.cell(key);
        return stored instanceof Lookup.Absent ? Optional.empty() : Optional.of(stored.orElseThrow());
    }

    private Optional<ZoomGrid> built(CellKey key) {
        List<Optional<ZoomGrid>> below = key.children().stream().map(this::cell).toList();
        return below.stream().allMatch(Optional::isEmpty) ? Optional.empty() : Optional.of(ZoomGrid.above(below));
    }
}
