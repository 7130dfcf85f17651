package cairn.mapfile.internal.secret;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.grid.ZoomGrid;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A map's cells without the hidden grids and claims. A stored cell above one of those was built from it, so such cells are
 * built again from what is left. Thread-safe.
 */
public final class RedactedCells {
    private static final int MOST_KEPT = 512;

    private final MapSnapshot map;
    private final HiddenGround hidden;
    private final Supplier<Function<CellKey, Optional<ZoomGrid>>> stored;
    private final Cache<CellKey, ZoomGrid> built =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();

    /** The fingerprints of the cells that differ from the stored ones. */
    private final Map<CellKey, OptionalLong> redacted = new HashMap<>();

    public RedactedCells(MapSnapshot map, HiddenGround hidden) {
        this.map = map;
        this.hidden = hidden;
        stored = Suppliers.memoize(map::cellSweep);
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
        if (!redacted.containsKey(key)) {
            return stored.get().apply(key);
        }
        if (fingerprint(key).isEmpty()) {
            return Optional.empty();
        }
        if (key.level() == 0) {
            return stored.get().apply(key).map(cell -> ZoomGrid.of(hidden.withoutClaims(key.corner(), cell.grid())));
        }
        // Not the cache's own loading, which may not recurse.
        ZoomGrid cell = built.getIfPresent(key);
        if (cell == null) {
            cell = ZoomGrid.above(key.children().stream().map(this::cell).toList());
            built.put(key, cell);
        }
        return Optional.of(cell);
    }
}
