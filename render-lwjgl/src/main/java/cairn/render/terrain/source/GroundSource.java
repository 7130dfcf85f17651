package cairn.render.terrain.source;

import cairn.mapfile.Lookup;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.session.scene.MappedGround;
import java.util.Optional;

/**
 * The ground of one coordinate system at one moment: a segment of a map with live grids laid over it, or live grids
 * alone.
 *
 * @param id names the coordinate system in the keys of its cells. It is the view's own, since two maps can both have a segment 1.
 */
public record GroundSource(SegmentId id, Optional<MappedGround> map, LiveGrids live) {
    public static final GroundSource NONE = new GroundSource(new SegmentId(0), Optional.empty(), LiveGrids.NONE);

    /** Whether the map has ground under a cell. May read the store. */
    public boolean isMapped(CellKey cell) {
        try {
            return map.isPresent()
                    && map.get().snapshot().fingerprint(inMap(cell, map.get())).isPresent();
        } catch (MapException damagedIndex) {
            return false;
        }
    }

    /** A cell's samples, which for level 0 are the live ones where there are any. May read the store. */
    public Lookup<ZoomGrid> read(CellKey cell) {
        Optional<Grid> seen = cell.level() == 0 ? live.at(cell.x(), cell.y()) : Optional.empty();
        if (seen.isPresent()) {
            return new Lookup.Found<>(ZoomGrid.of(seen.get()));
        }
        return map.isPresent() ? map.get().snapshot().cell(inMap(cell, map.get())) : new Lookup.Absent<>();
    }

    /** See {@link CellPreview}. Damage is left for {@link #read} to report. */
    public Optional<ZoomGrid> preview(CellKey cell) {
        try {
            return map.flatMap(ground -> CellPreview.of(ground.snapshot(), inMap(cell, ground)));
        } catch (MapException damaged) {
            return Optional.empty();
        }
    }

    private static CellKey inMap(CellKey cell, MappedGround ground) {
        return new CellKey(ground.segment(), cell.level(), cell.x(), cell.y());
    }
}
