package cairn.session.internal.planning;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.grid.Grid;
import cairn.session.scene.Position;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The ground that one session knows of at one moment. Immutable.
 *
 * @param live the confirmed grids around the character
 * @param missing the grids that the server was asked for and never sent, as beyond the edge of the world
 * @param map present while the session's base is proved
 */
public record KnownGround(List<LiveGrid> live, Set<SessionGrid> missing, Optional<OnMap> map) {
    /** A map, and where in it the session's grid (0, 0) lies. */
    public record OnMap(MapSnapshot snapshot, SegmentGrid origin) {
        SegmentTile toMap(Position point) {
            return origin.corner().plus(point.tileX(), point.tileY());
        }

        Position toFrame(SegmentTile tile) {
            return Position.centreOf(tile.x(), tile.y()).minus(Position.cornerOfGrid(origin.x(), origin.y()));
        }
    }

    /** The live grid if there is one, or else the map's. May read the store. */
    Optional<Grid> gridAt(SessionGrid at) {
        return liveAt(at)
                .or(() -> map.flatMap(
                        on -> on.snapshot.grid(on.origin.plus(at.x(), at.y())).value()));
    }

    /** Whether more is about to be known, so that having no way from here proves nothing yet. */
    boolean isIncompleteAround(Position walker) {
        SessionGrid middle = new SessionTile(walker.tileX(), walker.tileY()).grid();
        return isMapBehind() || !IntStream.range(0, 9).allMatch(i -> isSettled(middle.plus(i % 3 - 1, i / 3 - 1)));
    }

    /** Whether the map has yet to get some of the live ground, so that a route may cross what is known to be blocked. */
    private boolean isMapBehind() {
        return map.filter(on -> live.stream()
                        .anyMatch(grid -> on.snapshot.locate(grid.id()).isEmpty()))
                .isPresent();
    }

    /** Whether the server has sent the grid, or never will. */
    boolean isSettled(SessionGrid at) {
        return liveAt(at).isPresent() || missing.contains(at);
    }

    private Optional<Grid> liveAt(SessionGrid at) {
        return live.stream().filter(grid -> grid.at().equals(at)).findFirst().map(LiveGrid::grid);
    }
}
