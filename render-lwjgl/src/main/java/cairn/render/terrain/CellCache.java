package cairn.render.terrain;

import cairn.mapfile.Changes;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.session.scene.MappedGround;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The background's record of what is resident: it hands out slots, evicts the cell that was wanted longest ago, and knows
 * which cells are stale. For one thread at a time.
 */
final class CellCache {
    private record Entry(int slot, long fingerprint) {}

    private final int capacity;
    private final Consumer<Delivery> out;
    private final Map<CellKey, Entry> resident = new LinkedHashMap<>(256, 0.75f, /* accessOrder= */ true);
    private final Set<CellKey> stale = new LinkedHashSet<>();
    private final Set<CellKey> damaged = new HashSet<>();
    private final BitSet slots = new BitSet();
    private final Map<SegmentId, Land> lands = new HashMap<>();
    private Land current = Land.NONE;

    CellCache(int capacity, Consumer<Delivery> out) {
        this.capacity = capacity;
        this.out = out;
    }

    /** Whether a wanted cell needs no baking. Asking makes it the last to be evicted. */
    boolean want(CellKey cell) {
        return (resident.get(cell) != null || damaged.contains(cell)) && !stale.contains(cell);
    }

    boolean isDamaged(CellKey cell) {
        return damaged.contains(cell);
    }

    Optional<CellKey> anyStaleIn(SegmentId land) {
        return stale.stream().filter(cell -> cell.segment().equals(land)).findFirst();
    }

    /** Sends the image, unless the cell is resident and looks just like it. */
    void put(CellKey cell, CellImage image) {
        stale.remove(cell);
        long fingerprint = image.fingerprint();
        Entry old = resident.get(cell);
        if (old != null && old.fingerprint() == fingerprint) {
            return;
        }
        if (old == null && resident.size() == capacity) {
            drop(resident.keySet().iterator().next());
        }
        int slot = old != null ? old.slot() : slots.nextClearBit(0);
        slots.set(slot);
        resident.put(cell, new Entry(slot, fingerprint));
        out.accept(new Delivery.Put(cell, slot, image));
    }

    void drop(CellKey cell) {
        stale.remove(cell);
        Entry entry = resident.remove(cell);
        if (entry != null) {
            slots.clear(entry.slot());
            out.accept(new Delivery.Drop(cell));
        }
    }

    void dropDamaged(CellKey cell) {
        drop(cell);
        damaged.add(cell);
    }

    void invalidateAll() {
        stale.addAll(resident.keySet());
        damaged.clear();
    }

    /** Marks what has changed since this land was last seen: from its map's journal, and among its live grids. */
    void catchUp(Land land) {
        Land left = current;
        current = land;
        if (!left.id().equals(land.id())) {
            // Its live grids are not kept for a return that may never come. Cells that prove unchanged are not sent
            // again.
            compare(new Land(left.id(), left.map(), LiveGrids.NONE));
        }
        compare(land);
    }

    private void compare(Land land) {
        Land before = lands.put(land.id(), land);
        if (before == null || before.equals(land)) {
            return;
        }
        land.live().changesSince(before.live()).forEach(spot -> invalidateAround(land.id(), spot.x(), spot.y(), 0));
        if (!before.map().equals(land.map())) {
            readJournal(land, before.map().orElseThrow().snapshot().revision());
        }
    }

    private void readJournal(Land land, long since) {
        MappedGround map = land.map().orElseThrow();
        try {
            Changes changes = map.snapshot().changesSince(since);
            if (changes.startAgain() || changes.segmentsJoined()) {
                invalidateAll();
                return;
            }
            for (SegmentGrid grid : changes.grids()) {
                for (int level = 0; level <= CellKey.MAX_LEVEL && grid.segment().equals(map.segment()); level++) {
                    invalidateAround(land.id(), grid.x(), grid.y(), level);
                }
            }
        } catch (MapException damagedJournal) {
            invalidateAll();
        }
    }

    /** Marks the cell over a grid, and those whose margins reach it. */
    private void invalidateAround(SegmentId land, int x, int y, int level) {
        int margin = IntMath.divide(Neighbourhood.MARGIN << level, Grid.SIDE, RoundingMode.UP);
        for (int row = (y - margin) >> level; row <= (y + margin) >> level; row++) {
            for (int column = (x - margin) >> level; column <= (x + margin) >> level; column++) {
                CellKey cell = new CellKey(land, level, column << level, row << level);
                damaged.remove(cell);
                if (resident.containsKey(cell)) {
                    stale.add(cell);
                }
            }
        }
    }
}
