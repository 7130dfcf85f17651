package cairn.render.view;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.route.Passability;
import cairn.mapfile.route.TravelMode;
import cairn.render.window.InputEvent;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneGrid;
import cairn.session.scene.SceneObject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names what the pointer has come to rest on. It reads nothing but memory. */
final class PointerLabel {
    /** The name of what lies under a pixel, and the object if it is one. */
    record Shown(double x, double y, String text, Optional<SceneObject> object) {}

    private static final double REST_SECONDS = 0.25;

    private final Palette palette = Palette.builtIn();
    private InputEvent.@Nullable PointerMoved pointer;
    private double sincePick;
    private Optional<Shown> shown = Optional.empty();

    Optional<Shown> shown() {
        return shown;
    }

    /** Takes the pointer's new place, or null if it has left the world. Returns whether a label went away. */
    boolean moveTo(InputEvent.@Nullable PointerMoved place) {
        pointer = place;
        sincePick = 0;
        boolean wasShown = shown.isPresent();
        shown = Optional.empty();
        return wasShown;
    }

    /** Picks again a few times a second, since things move under a still pointer. Returns whether the label changed. */
    boolean update(double seconds, WorldView view, Scene scene) {
        sincePick += seconds;
        InputEvent.PointerMoved at = pointer;
        if (at == null || sincePick < REST_SECONDS) {
            return false;
        }
        sincePick = 0;
        Optional<Shown> before = shown;
        shown = view.pick(at.x(), at.y())
                .flatMap(pick -> nameOf(pick, scene).map(name -> new Shown(at.x(), at.y(), name, pick.object())));
        return !shown.equals(before);
    }

    private Optional<String> nameOf(Pick pick, Scene scene) {
        return pick.object().map(object -> nameOf(object, scene)).or(() -> nameOfGround(pick.ground(), scene));
    }

    private static String nameOf(SceneObject object, Scene scene) {
        return scene.characters().stream()
                .filter(own -> own.objectId() == object.id())
                .map(SceneCharacter::name)
                .findFirst()
                .orElseGet(() -> object.kind() == ObjectKind.GATE
                        ? object.name() + (object.open() ? " · open" : " · shut")
                        : object.name());
    }

    private Optional<String> nameOfGround(Position at, Scene scene) {
        Passability.Neighbours grids =
                (dx, dy) -> gridAt(scene, Tiles.gridOf(at.tileX()) + dx, Tiles.gridOf(at.tileY()) + dy);
        int x = Math.floorMod(at.tileX(), Grid.SIDE);
        int y = Math.floorMod(at.tileY(), Grid.SIDE);
        return grids.at(0, 0).map(grid -> {
            String name = palette.ground(grid.tileset(Grid.index(x, y)).name()).displayName();
            return Passability.of(grids, TravelMode.FOOT, palette)
                    .at(x, y)
                    .map(obstacle -> switch (obstacle) {
                        case CLIFF -> "Cliff · impassable";
                        case WALL -> "Wall";
                        case DEEP_WATER, OPEN_SEA -> name + " · too deep to wade";
                        default -> name + " · impassable";
                    })
                    .orElse(name);
        });
    }

    /** A stored grid that is not in memory is loaded for the next pick. */
    private static Optional<Grid> gridAt(Scene scene, int x, int y) {
        return scene.grids().stream()
                .filter(live -> live.x() == x && live.y() == y)
                .map(SceneGrid::grid)
                .findFirst()
                .or(() -> scene.map()
                        .flatMap(map -> map.snapshot()
                                .peek()
                                .cell(new CellKey(map.segment(), 0, x, y))
                                .value())
                        .map(ZoomGrid::grid));
    }
}
