package cairn.render.view;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.session.scene.MappedGround;
import cairn.session.scene.ObjectType;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneGrid;
import cairn.session.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Scenes for the view's tests. */
final class Scenes {
    private Scenes() {}

    /** What {@code cairn view} shows: the largest segment, and nobody in it. */
    static Scene of(MapFile map) {
        return of(map, List.of());
    }

    static Scene of(MapFile map, List<SceneGrid> live) {
        MapSnapshot snapshot = map.snapshot();
        MappedGround ground =
                new MappedGround(snapshot, snapshot.segments().get(0).id());
        return new Scene(Optional.of(ground), live, List.of(), List.of());
    }

    static Scene unmapped(List<SceneGrid> live) {
        return new Scene(Optional.empty(), live, List.of(), List.of());
    }

    /** Adds a character at each place, named alt0 and up, of whom one is on screen. */
    static Scene withCharacters(Scene scene, int onScreen, Position... places) {
        List<SceneObject> objects = new ArrayList<>(scene.objects());
        List<SceneCharacter> characters = new ArrayList<>();
        for (int i = 0; i < places.length; i++) {
            objects.add(object(i, "borka/body", places[i]));
            characters.add(new SceneCharacter("alt" + i, "Alt" + i, i, places[i], i == onScreen, i == onScreen));
        }
        return new Scene(scene.map(), scene.grids(), objects, characters);
    }

    static Scene with(Scene scene, SceneObject... objects) {
        return new Scene(scene.map(), scene.grids(), List.of(objects), scene.characters());
    }

    static SceneObject object(long id, String resource, Position at) {
        return new SceneObject(id, ObjectType.of("gfx/" + resource), at, 0, false, "");
    }
}
