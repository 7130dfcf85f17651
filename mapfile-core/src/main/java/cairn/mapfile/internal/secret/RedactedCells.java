package cairn.mapfile.internal.secret;

import cairn.mapfile.Lookup;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.grid.ZoomGrid;
import com.google.common.collect.Sets;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A map's cells without the hidden grids and claims. A stored cell above one of those was built from it, so such cells are
 * built again from what is left. Thread-safe.
 */
public final class RedactedCells {
    private final MapSnapshot map;
    private final HiddenGround hidden;
    private final RecentCells recent;

    /** The fingerprints of the cells that differ from the stored ones. */
    private final Map<CellKey, OptionalLong> redacted = new HashMap<>();

    public RedactedCells(MapSnapshot map, HiddenGround hidden) {
        this.map = map;
        this.hidden = hidden;
        recent = new RecentCells(map.segments().stream()
                .mapToInt(segment -> Math.min(segment.bounds().width(), segment.gridCount()))
                .max()
                .orElse(0));
        Set<SegmentGrid> grids = Sets.union(hidden.grids(), hidden.claims().keySet());
        Set<CellKey> cells =
                grids.stream().map(grid -> CellKey.containing(grid, 0)).collect(Collectors.toSet());
        cells.forEach(cell -> redacted.put(cell, gridFingerprint(cell)));
        for (int level = 1; level <= CellKey.MAX_LEVEL; level++) {
            cells = cells.stream().map(CellKey::parent).collect(Collectors.toSet());
            cells.forEach(cell -> redacted.put(cell, parentFingerprint(cell)));
        }
    }

    private OptionalLong gridFingerprint(CellKey cell) {
        if (hidden.grids().contains(cell.corner())) {
            return OptionalLong.empty();
        }
        int tags = hidden.claims().get(cell.corner()).stream()
                .mapToInt(tag -> tag.gameTag().hashCode())
                .sum();
        return OptionalLong.of(map.fingerprint(cell).orElse(0) + tags);
    }

    private OptionalLong parentFingerprint(CellKey cell) {
        List<OptionalLong> below =
                cell.children().stream().map(this::fingerprint).toList();
        Hasher hasher = Hashing.murmur3_128().newHasher();
        below.forEach(child -> hasher.putLong(child.orElse(0)));
        return below.stream().anyMatch(OptionalLong::isPresent)
                ? OptionalLong.of(hasher.hash().asLong())
                : OptionalLong.empty();
    }

    public OptionalLong fingerprint(CellKey key) {
        OptionalLong known = redacted.get(key);
        return known != null ? known : map.fingerprint(key);
    }

    public Optional<ZoomGrid> cell(CellKey key) {
        ZoomGrid known = recent.get(key);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<ZoomGrid> cell;
        if (key.level() > 0) {
            cell = redacted.containsKey(key) || hasChildrenCached(key) ? built(key) : stored(key);
        } else if (hidden.grids().contains(key.corner())) {
            cell = Optional.empty();
        } else {
            cell = stored(key).map(grid -> ZoomGrid.of(hidden.withoutClaims(key.corner(), grid.grid())));
        }
        cell.ifPresent(found -> recent.put(key, found));
        return cell;
    }

    /** Whether there is ground below, and none of it has to be read. */
    private boolean hasChildrenCached(CellKey key) {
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
