package cairn.session.internal.planning;

import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.route.Obstacle;
import cairn.mapfile.route.Passability;
import cairn.mapfile.route.TravelMode;
import cairn.session.scene.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers where a character fits, given the ground and the objects. Unexplored ground counts as open. One thread only. */
final class WalkableArea {
    /** How far a walk keeps from a footprint, in tiles: a little over the 3 world units that a body reaches. */
    static final double OBJECT_CLEARANCE = 0.3;

    /** Under a quarter of a tile, so that every move between two free points of a {@link Lattice} is clear. */
    private static final double GROUND_CLEARANCE = 0.24;

    /** Less than the clearance, so that no corner of a tile fits between two samples. */
    private static final double SAMPLE_SPACING = 0.2;

    private static final double FINE_SAMPLE_SPACING = 0.05;

    private final KnownGround ground;
    private final TravelMode mode;
    private final Palette palette;
    private final List<Polygon> polygons;
    private final Map<SessionGrid, Passability> grids = new HashMap<>();

    // Nearly every look-up is in the same grid as the one before.
    private SessionGrid lastGrid = new SessionGrid(0, 0);
    private @Nullable Passability lastPassability;

    WalkableArea(KnownGround ground, TravelMode mode, Palette palette, List<Blocker> blockers) {
        this.ground = ground;
        this.mode = mode;
        this.palette = palette;
        this.polygons = blockers.stream().flatMap(Polygon::of).toList();
    }

    List<Polygon> polygons() {
        return polygons;
    }

    /** {@link Obstacle#UNEXPLORED} only for ground that the server does not send. */
    Optional<Obstacle> obstacleAt(double x, double y) {
        int tileX = (int) Math.floor(x);
        int tileY = (int) Math.floor(y);
        if (lastPassability == null || Tiles.gridOf(tileX) != lastGrid.x() || Tiles.gridOf(tileY) != lastGrid.y()) {
            lastGrid = new SessionTile(tileX, tileY).grid();
            lastPassability = grids.computeIfAbsent(lastGrid, this::examine);
        }
        return lastPassability
                .at(Math.floorMod(tileX, Grid.SIDE), Math.floorMod(tileY, Grid.SIDE))
                .filter(obstacle ->
                        obstacle != Obstacle.UNEXPLORED || ground.missing().contains(lastGrid));
    }

    boolean isGroundClear(double x, double y) {
        return obstacleAt(x - GROUND_CLEARANCE, y - GROUND_CLEARANCE).isEmpty()
                && obstacleAt(x + GROUND_CLEARANCE, y - GROUND_CLEARANCE).isEmpty()
                && obstacleAt(x - GROUND_CLEARANCE, y + GROUND_CLEARANCE).isEmpty()
                && obstacleAt(x + GROUND_CLEARANCE, y + GROUND_CLEARANCE).isEmpty();
    }

    /** Whether a straight walk keeps clear of both objects and ground. */
    boolean isClear(Position from, Position to) {
        return polygonsNear(from, to).allMatch(polygon -> polygon.distanceTo(from, to) >= OBJECT_CLEARANCE)
                && isGroundClear(from, to);
    }

    boolean isGroundClear(Position from, Position to) {
        return samples(from, to, SAMPLE_SPACING).allMatch(point -> isGroundClear(point.x(), point.y()));
    }

    /** The first blocked tile on a line, with no clearance. */
    Optional<Obstacle> firstObstacle(Position from, Position to) {
        return samples(from, to, SAMPLE_SPACING)
                .map(point -> obstacleAt(point.x(), point.y()))
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(first -> first);
    }

    /** For a character that stands against an obstacle, or in one: whether this walk takes it no nearer to any. */
    boolean leadsAway(Position from, Position to) {
        double rounding = 0.01;
        return polygonsNear(from, to)
                        .allMatch(polygon -> polygon.distanceTo(from, to)
                                >= Math.min(OBJECT_CLEARANCE, polygon.distanceTo(from)) - rounding)
                && samples(from, to, FINE_SAMPLE_SPACING)
                        .map(point -> obstacleAt(point.x(), point.y()))
                        .dropWhile(Optional::isPresent)
                        .noneMatch(Optional::isPresent);
    }

    /** Evenly spaced, with both ends. */
    static Stream<Position> samples(Position from, Position to, double spacing) {
        int steps = (int) Math.ceil(from.distanceTo(to) / spacing);
        return IntStream.rangeClosed(0, steps).mapToObj(i -> from.towards(to, i * spacing));
    }

    private Stream<Polygon> polygonsNear(Position from, Position to) {
        TileBox reach = TileBox.between(from, to).grown(OBJECT_CLEARANCE);
        return polygons.stream().filter(polygon -> polygon.bounds().overlaps(reach));
    }

    private Passability examine(SessionGrid at) {
        return Passability.of(
                (dx, dy) -> ground.missing().contains(at) ? Optional.empty() : ground.gridAt(at.plus(dx, dy)),
                mode,
                palette);
    }
}
