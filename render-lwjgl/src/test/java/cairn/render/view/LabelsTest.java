package cairn.render.view;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.ui.Canvas;
import cairn.render.ui.UiTasks;
import cairn.render.ui.symbol.MarkerSymbols;
import cairn.render.window.InputEvent;
import cairn.session.protocol.Kin;
import cairn.session.scene.ObjectType;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneGrid;
import cairn.session.scene.SceneObject;
import com.google.common.reflect.Reflection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which names, speech and markers are written over the scene. */
class LabelsTest {
    private static final List<SceneGrid> GROUND = TestGround.level("grass").around(1);

    private final MapFile map = TestGround.mapOf(GROUND);
    private final WorldView view = new WorldView(Palette.builtIn(), Runnable::run, () -> {});

    private void mark(String name, int x, int y, boolean showInWorld) {
        map.addMarker(name, new MarkerStyle.Flag(0xff0000ff, showInWorld), new Place(TestGround.idOf(0, 0), x, y));
    }

    private List<String> written(Scene scene, boolean names, boolean markers) {
        for (int i = 0; i < 4; i++) {
            view.update(scene, 1200, 900, 10);
        }
        return written(view, names, markers);
    }

    private static List<String> written(WorldView view, boolean names, boolean markers) {
        List<String> texts = new ArrayList<>();
        Canvas canvas = Reflection.newProxy(Canvas.class, (proxy, method, arguments) -> {
            if (method.getName().equals("text")) {
                texts.add((String) arguments[2]);
            }
            return method.getName().equals("scale") ? 1f : 40f;
        });
        view.drawLabels(
                canvas, new MarkerSymbols(Resources.none(), new UiTasks(Runnable::run, () -> {})), names, markers);
        return texts;
    }

    @AfterEach
    void close() {
        view.close();
        map.close();
    }

    @Test
    void aPlayerSeesNamesSpeechAndTheFlagsMeantForTheWorld() {
        mark("Home", 12, 0, true);
        mark("Private", 0, 12, false);
        SceneObject talker =
                new SceneObject(9, ObjectType.of("gfx/borka/body"), new Position(-9, 0), 0, false, "Привет");
        Scene scene = Scenes.withCharacters(
                Scenes.with(Scenes.of(map, GROUND), talker), 0, Position.ZERO, Position.ZERO, new Position(0, 99));
        assertThat(written(scene, true, true)).containsExactlyInAnyOrder("Alt0 +1", "Привет", "Stranger", "Home");
        assertThat(written(scene, false, false)).containsExactly("Привет");
    }

    @Test
    void kinAreNamedAndFollowARenaming() {
        for (String name : List.of("Ulf", "Ulf the Red")) {
            SceneObject kin = new SceneObject(
                    9,
                    ObjectType.of("gfx/borka/body"),
                    new Position(-9, 0),
                    0,
                    false,
                    "",
                    false,
                    Optional.of(new Kin(1, name, true, 2)),
                    Optional.empty());
            Scene scene = Scenes.withCharacters(Scenes.with(Scenes.of(map, GROUND), kin), 0, Position.ZERO);
            assertThat(written(scene, true, false)).containsExactlyInAnyOrder("Alt0", name);
        }
    }

    @Test
    void aCrowdHasOneNameAndNoMarkerCoversIt() {
        mark("Well", 0, 5, true);
        Position[] places = new Position[12];
        Arrays.fill(places, new Position(0.5, 0.5));
        view.camera().frame(900);

        assertThat(written(Scenes.withCharacters(Scenes.of(map, GROUND), 7, places), true, true))
                .containsExactly("Alt7 +11");
    }

    @ParameterizedTest
    @CsvSource({"grass, 0, Grass", "odeep, 0, too deep to wade", "grass, 30, Cliff · impassable"})
    void pointingAtGroundNamesIt(String tileset, int rise, String name) {
        TestGround ground = new TestGround((x, y) -> tileset, (x, y) -> y <= 40 ? rise : 0);
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scenes.unmapped(ground.around(1)), new Position(40.5, 40.5), 10);
            stage.view.handle(new InputEvent.PointerMoved(ViewFixture.WIDTH / 2.0, ViewFixture.HEIGHT / 2.0));
            stage.tick(1);
            assertThat(written(stage.view, true, true))
                    .singleElement()
                    .asString()
                    .contains(name);

            stage.view.forgetPointer();
            assertThat(written(stage.view, true, true)).isEmpty();
        }
    }

    @Test
    void aMapOnItsOwnShowsEveryFlagAndFollowsChanges() {
        mark("Private", 0, 12, false);
        assertThat(written(Scenes.of(map), true, true)).containsExactly("Private");
        map.removeMarker(map.snapshot().markers().get(0).marker().id());
        assertThat(written(Scenes.of(map), true, true)).isEmpty();
    }
}
