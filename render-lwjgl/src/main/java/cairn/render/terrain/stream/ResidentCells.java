package cairn.render.terrain.stream;

import cairn.mapfile.Changes;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.render.terrain.bake.CellImage;
import cairn.render.terrain.bake.CellSamples;
import cairn.render.terrain.source.GroundSource;
import cairn.render.terrain.source.LiveGrids;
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
 * Tracks which cell is in which slot of video memory, and which are stale. For one thread at a time.
 *
 * <p>It is a slot allocator rather than a cache of values: a slot must be freed before it is reused, and the cell evicted must
 * be exactly the least recently used, or one in view could be lost.
 */
final class ResidentCells {
    private record Entry(int slot, long fingerprint) {}

    private final int capacity;
    private final Consumer<CellUpdate> out;
    private final Map<CellKey, Entry> resident = new LinkedHashMap<>(256, 0.75f, /* accessOrder= */ true);
    private final Set<CellKey> stale = new LinkedHashSet<>();
    private final Set<CellKey> damaged = new HashSet<>();
    private final BitSet slots = new BitSet();
    private final Map<SegmentId, GroundSource> sources = new HashMap<>();
    private GroundSource current = GroundSource.NONE;

    ResidentCells(int capacity, Consumer<CellUpdate> out) {
        this.capacity = capacity;
        this.out = out;
    }

    /** Marks a cell as just used, and returns whether it is up to date. */
    boolean touch(CellKey cell) {
        return (resident.get(cell) != null || damaged.contains(cell)) && !stale.contains(cell);
    }

    boolean isDamaged(CellKey cell) {
        return damaged.contains(cell);
    }

    Optional<CellKey> anyStaleIn(SegmentId source) {
        return stale.stream().filter(cell -> cell.segment().equals(source)).findFirst();
    }

    /** Sends the image, unless the cell is resident with the same image. */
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
        out.accept(new CellUpdate.Put(cell, slot, image));
    }

    /** Whether neither the cell nor any of its children is resident, so that nothing as good as a preview stands in for it. */
    boolean lacks(CellKey cell) {
        return !resident.containsKey(cell)
                && (cell.level() == 0 || cell.children().stream().noneMatch(resident::containsKey));
    }

    /** Sends an image that stays stale until the exact one replaces it. */
    void putPreview(CellKey cell, CellImage image) {
        put(cell, image);
        stale.add(cell);
    }

    void drop(CellKey cell) {
        stale.remove(cell);
        Entry entry = resident.remove(cell);
        if (entry != null) {
            slots.clear(entry.slot());
            out.accept(new CellUpdate.Drop(cell));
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

    /** Marks what has changed since this source was last seen: from its map's journal, and among its live grids. */
    void catchUp(GroundSource source) {
        GroundSource left = current;
        current = source;
        if (!left.id().equals(source.id())) {
            // Release its live grids. On a return their cells are baked again, and uploaded only if they differ.
            compare(new GroundSource(left.id(), left.map(), LiveGrids.NONE));
        }
        compare(source);
    }

    private void compare(GroundSource source) {
        GroundSource before = sources.put(source.id(), source);
        if (before == null || before.equals(source)) {
            return;
        }
        source.live().changesSince(before.live()).forEach(grid -> invalidateAround(source.id(), grid.x(), grid.y(), 0));
        if (!before.map().equals(source.map())) {
            readJournal(source, before.map().orElseThrow().snapshot().revision());
        }
    }

    private void readJournal(GroundSource source, long since) {
        MappedGround map = source.map().orElseThrow();
        try {
            Changes changes = map.snapshot().changesSince(since);
            if (changes.startAgain() || changes.segmentsJoined()) {
                invalidateAll();
                return;
            }
            for (SegmentGrid grid : changes.grids()) {
                for (int level = 0; level <= CellKey.MAX_LEVEL && grid.segment().equals(map.segment()); level++) {
                    invalidateAround(source.id(), grid.x(), grid.y(), level);
                }
            }
        } catch (MapException damagedJournal) {
            invalidateAll();
        }
    }

    /** Marks the cell over a grid, and those whose margins reach it. */
    private void invalidateAround(SegmentId source, int x, int y, int level) {
        int margin = IntMath.divide(CellSamples.MARGIN << level, Grid.SIDE, RoundingMode.UP);
        for (int row = (y - margin) >> level; row <= (y + margin) >> level; row++) {
            for (int column = (x - margin) >> level; column <= (x + margin) >> level; column++) {
                CellKey cell = new CellKey(source, level, column << level, row << level);
                damaged.remove(cell);
                if (resident.containsKey(cell)) {
                    stale.add(cell);
                }
            }
        }
    }
}
