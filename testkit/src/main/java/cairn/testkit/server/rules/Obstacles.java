package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.world.SceneryBox;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import java.util.ArrayList;
import java.util.List;

/** Finds where a straight walk is stopped, by the ground or by an object's footprint. */
final class Obstacles {
    /** A walker keeps this far from a footprint, in world units. */
    private static final double BODY_RADIUS = 2;

    /** A stopped walker is less than this many tiles short of what stopped it. */
    private static final double STRIDE = 0.125;

    private static final int CELL_TILES = 4;

    private record Cell(SegmentId area, int x, int y) {
        static Cell of(SegmentTile tile) {
            return new Cell(tile.segment(), Math.floorDiv(tile.x(), CELL_TILES), Math.floorDiv(tile.y(), CELL_TILES));
        }
    }

    private final MutableGround ground;
    private final Multimap<Cell, Entity> solid = ArrayListMultimap.create();

    Obstacles(MutableGround ground) {
        this.ground = ground;
    }

    /** The entity must not move until it is removed. One with no footprint is ignored. */
    void add(Entity entity) {
        cellsOf(entity).forEach(cell -> solid.put(cell, entity));
    }

    void remove(Entity entity) {
        cellsOf(entity).forEach(cell -> solid.remove(cell, entity));
    }

    boolean isClear(WorldPoint point) {
        return solid.get(Cell.of(point.tile())).stream().noneMatch(entity -> touches(entity, point, point));
    }

    /** Whoever has been put inside an obstacle may walk out of it, though not off the world. */
    WorldPoint furthest(WorldPoint from, WorldPoint to, Gait gait) {
        int strides = (int) Math.ceil(from.tilesTo(to) / STRIDE);
        WorldPoint reached = from;
        for (int stride = 1; stride <= strides; stride++) {
            WorldPoint next = from.towards(to, (double) stride / strides);
            if (groundStops(reached, next, gait) || objectStops(reached, next)) {
                break;
            }
            reached = next;
        }
        return reached;
    }

    /** How many tiles a point is from an entity's footprint, or from its centre if it has none. */
    static double gap(Entity entity, WorldPoint point) {
        WorldPoint.Local local = point.seenFrom(entity.at(), entity.facing());
        SceneryBox box = entity.box().orElse(new SceneryBox(0, 0));
        double x = Math.max(0, Math.abs(local.x()) - box.halfX());
        double y = Math.max(0, Math.abs(local.y()) - box.halfY());
        return Math.hypot(x, y) / Tiles.WORLD_UNITS;
    }

    private boolean groundStops(WorldPoint from, WorldPoint to, Gait gait) {
        SegmentTile here = from.tile();
        SegmentTile there = to.tile();
        if (here.equals(there)) {
            return false;
        }
        if (!allows(here, gait)) {
            return ground.grid(there.grid()).isEmpty();
        }
        if (!allows(there, gait)) {
            return true;
        }
        if (here.x() == there.x() || here.y() == there.y()) {
            return false;
        }
        // A diagonal stride passes through one of the two tiles beside the corner, or exactly between them.
        long cornerX = (long) Math.max(here.x(), there.x()) * SessionPoint.PER_TILE;
        long cornerY = (long) Math.max(here.y(), there.y()) * SessionPoint.PER_TILE;
        long order = Math.abs((cornerX - from.x()) * (to.y() - from.y()))
                - Math.abs((cornerY - from.y()) * (to.x() - from.x()));
        boolean alongX = order <= 0 && allows(here.plus(there.x() - here.x(), 0), gait);
        boolean alongY = order >= 0 && allows(here.plus(0, there.y() - here.y()), gait);
        return !alongX && !alongY;
    }

    private boolean allows(SegmentTile tile, Gait gait) {
        return gait.canEnter(ground.accessAt(tile));
    }

    private boolean objectStops(WorldPoint from, WorldPoint to) {
        for (Entity entity : solid.get(Cell.of(to.tile()))) {
            if (touches(entity, from, to) && !touches(entity, from, from)) {
                return true;
            }
        }
        return false;
    }

    /** The separating-axis test of a line against a box: the box's two axes, then the line's normal. */
    private static boolean touches(Entity entity, WorldPoint from, WorldPoint to) {
        SceneryBox box = entity.box().orElseThrow();
        double halfX = box.halfX() + BODY_RADIUS;
        double halfY = box.halfY() + BODY_RADIUS;
        WorldPoint.Local a = from.seenFrom(entity.at(), entity.facing());
        WorldPoint.Local b = to.seenFrom(entity.at(), entity.facing());
        double dx = b.x() - a.x();
        double dy = b.y() - a.y();
        return Math.abs(a.x() + b.x()) <= 2 * halfX + Math.abs(dx)
                && Math.abs(a.y() + b.y()) <= 2 * halfY + Math.abs(dy)
                && Math.abs(a.x() * dy - a.y() * dx) <= halfX * Math.abs(dy) + halfY * Math.abs(dx);
    }

    /** Every cell from which one stride could touch its footprint. */
    private static List<Cell> cellsOf(Entity entity) {
        List<Cell> cells = new ArrayList<>();
        entity.box().ifPresent(box -> {
            int reach = (int) Math.ceil(
                    Math.hypot(box.halfX() + BODY_RADIUS, box.halfY() + BODY_RADIUS) / Tiles.WORLD_UNITS + STRIDE);
            Cell first = Cell.of(entity.at().tile().plus(-reach, -reach));
            Cell last = Cell.of(entity.at().tile().plus(reach, reach));
            for (int y = first.y(); y <= last.y(); y++) {
                for (int x = first.x(); x <= last.x(); x++) {
                    cells.add(new Cell(first.area(), x, y));
                }
            }
        });
        return cells;
    }
}
