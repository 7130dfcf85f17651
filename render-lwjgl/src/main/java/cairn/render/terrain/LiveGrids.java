package cairn.render.terrain;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.render.camera.HeightField;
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
    record Spot(int x, int y) {}

    static final LiveGrids NONE = new LiveGrids(List.of());

    private final List<SceneGrid> listed;
    private final Map<Spot, Grid> grids = new HashMap<>();

    private LiveGrids(List<SceneGrid> listed) {
        this.listed = listed;
        listed.forEach(live -> grids.put(new Spot(live.x(), live.y()), live.grid()));
    }

    /** These very grids if the scene still lists them, so that most ticks can be told unchanged by identity. */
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

    Set<Spot> spots() {
        return grids.keySet();
    }

    Optional<Grid> at(int x, int y) {
        return Optional.ofNullable(grids.get(new Spot(x, y)));
    }

    /** Where ground has come, gone or changed. */
    List<Spot> changesSince(LiveGrids earlier) {
        return Sets.union(spots(), earlier.spots()).stream()
                .filter(spot -> !Objects.equals(grids.get(spot), earlier.grids.get(spot)))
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
        return grids.get(new Spot(Tiles.gridOf(tileX), Tiles.gridOf(tileY)));
    }

    private static double corner(@Nullable Grid grid, int x, int y, double otherwise) {
        int index = Grid.index(Math.floorMod(x, Grid.SIDE), Math.floorMod(y, Grid.SIDE));
        return grid == null ? otherwise : (double) grid.heights().at(index) / Tiles.WORLD_UNITS;
    }
}
