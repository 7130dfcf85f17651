package cairn.render.terrain.source;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.render.camera.HeightField;
import cairn.render.terrain.geometry.Quad;
import cairn.session.scene.SceneGrid;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ground that the sessions see at one tick, by coordinate. Immutable. */
public final class LiveGrids implements HeightField {
    /** A grid's coordinate in the scene. */
    public record Coordinate(int x, int y) {}

    public static final LiveGrids NONE = new LiveGrids(List.of());

    private final List<SceneGrid> listed;
    private final Map<Coordinate, Grid> grids = new HashMap<>();

    private LiveGrids(List<SceneGrid> listed) {
        this.listed = listed;
        listed.forEach(live -> grids.put(new Coordinate(live.x(), live.y()), live.grid()));
    }

    /** Returns this object if the grids are the same, so that callers can detect a change by identity. */
    LiveGrids updatedTo(List<SceneGrid> now) {
        boolean same = now.size() == listed.size();
        for (int i = 0; same && i < now.size(); i++) {
            same = same(now.get(i), listed.get(i));
        }
        return same ? this : new LiveGrids(now);
    }

    @SuppressWarnings("ReferenceEquality") // comparing the content is left to the background
    private static boolean same(SceneGrid one, SceneGrid other) {
        return one.x() == other.x() && one.y() == other.y() && one.grid() == other.grid();
    }

    public Set<Coordinate> coordinates() {
        return grids.keySet();
    }

    Optional<Grid> at(int x, int y) {
        return Optional.ofNullable(grids.get(new Coordinate(x, y)));
    }

    /** Where ground has come, gone or changed. */
    public List<Coordinate> changesSince(LiveGrids earlier) {
        return Sets.union(coordinates(), earlier.coordinates()).stream()
                .filter(grid -> !Objects.equals(grids.get(grid), earlier.grids.get(grid)))
                .toList();
    }

    @Override
    public double heightAt(double x, double y, double otherwise) {
        int west = (int) Math.floor(x);
        int north = (int) Math.floor(y);
        Grid grid = gridAt(west, north);
        if (grid == null) {
            return otherwise;
        }
        // Most tiles have all their corners in one grid.
        boolean inside = Tiles.gridOf(west + 1) == Tiles.gridOf(west) && Tiles.gridOf(north + 1) == Tiles.gridOf(north);
        double northWest = corner(grid, west, north, otherwise);
        return new Quad(
                        northWest,
                        corner(inside ? grid : gridAt(west + 1, north), west + 1, north, northWest),
                        corner(inside ? grid : gridAt(west, north + 1), west, north + 1, northWest),
                        corner(inside ? grid : gridAt(west + 1, north + 1), west + 1, north + 1, northWest))
                .heightAt(x - west, y - north);
    }

    private @Nullable Grid gridAt(int tileX, int tileY) {
        return grids.get(new Coordinate(Tiles.gridOf(tileX), Tiles.gridOf(tileY)));
    }

    private static double corner(@Nullable Grid grid, int x, int y, double otherwise) {
        int index = Grid.index(Math.floorMod(x, Grid.SIDE), Math.floorMod(y, Grid.SIDE));
        return grid == null ? otherwise : (double) grid.heights().at(index) / Tiles.WORLD_UNITS;
    }
}
