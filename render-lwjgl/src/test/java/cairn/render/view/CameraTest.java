package cairn.render.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.glfw.GLFW.*;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.Palette;
import cairn.render.camera.CameraMode;
import cairn.render.camera.CameraRig;
import cairn.render.camera.Pose;
import cairn.render.camera.ScreenPoint;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Settings;
import cairn.render.ui.KeyChord;
import cairn.render.window.InputEvent;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneGrid;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cameras, driven through the view by mouse and keys. None of this needs OpenGL. */
class CameraTest {
    private static final List<SceneGrid> GROUND = TestGround.level("grass").around(2);
    private static final List<SceneGrid> WALL = new TestGround((x, y) -> "grass", (x, y) -> y > 30 ? 900 : 0).around(2);
    private static final Position HERE = new Position(10, 20);
    private static final Position THERE = new Position(-40, 55);

    private final WorldView view = new WorldView(Palette.builtIn(), Runnable::run, () -> {});
    private final CameraRig camera = view.camera();
    private Scene scene = playing(0, HERE, THERE);

    private static Scene playing(int onScreen, Position... places) {
        return Scenes.withCharacters(Scenes.unmapped(GROUND), onScreen, places);
    }

    private void tick() {
        view.update(scene, 800, 600, ViewFixture.TICK);
    }

    private void settle() {
        for (int i = 0; i < 200; i++) {
            tick();
        }
        assertThat(camera.isResting()).isTrue();
    }

    private void drag(int button, int modifiers, double toX, double toY) {
        assertThat(view.handle(new InputEvent.ButtonPressed(400, 300, button, modifiers)))
                .isTrue();
        view.handle(new InputEvent.PointerMoved((400 + toX) / 2, (300 + toY) / 2));
        tick();
        view.handle(new InputEvent.PointerMoved(toX, toY));
        view.handle(new InputEvent.ButtonReleased(toX, toY, button, 0));
        settle();
    }

    private void assertDrawnAt(Position at, double x, double y) {
        ScreenPoint point = view.project(at, 0).orElseThrow();
        assertThat(Math.hypot(point.x() - x, point.y() - y)).isLessThan(0.5);
    }

    @BeforeEach
    void start() {
        settle();
    }

    @AfterEach
    void close() {
        view.close();
    }

    @Test
    void keepsAWalkingCharacterInTheMiddleOfEveryFrame() {
        for (int step = 1; step < 20; step++) {
            Position at = HERE.plus(new Position(0.07 * step * step, 0));
            scene = playing(0, at);
            tick();
            assertDrawnAt(at, 400, 300);
        }
    }

    @Test
    void theFollowCameraTurnsOnAMiddleDragAndHasNoCentreToMove() {
        double heading = camera.heading();
        drag(GLFW_MOUSE_BUTTON_MIDDLE, 0, 500, 300);
        view.handle(new InputEvent.Scrolled(10, 10, 2));
        settle();
        assertThat(camera.heading()).isGreaterThan(heading + 0.3);
        assertThat(camera.centre()).isEqualTo(HERE);
        assertThatThrownBy(() -> camera.focus(THERE)).hasMessageContaining(":cam rts");
    }

    @Test
    void aLookKeepsTheFollowCameraAndEndsWhenCalledBack() {
        camera.lookAt(new Position(90, 90));
        settle();
        assertDrawnAt(new Position(90, 90), 400, 300);
        assertThat(camera.mode()).isEqualTo(CameraMode.FOLLOW);

        camera.lookAt(HERE);
        scene = playing(0, HERE.plus(new Position(3, 0)), THERE);
        settle();
        assertDrawnAt(HERE.plus(new Position(3, 0)), 400, 300);

        camera.lookAt(new Position(90, 90));
        scene = playing(1, HERE, THERE);
        settle();
        assertDrawnAt(THERE, 400, 300);
        assertThat(camera.isFree()).isFalse();
    }

    @Test
    void fullyZoomedInTheWholeCharacterShows() {
        camera.frame(1);
        settle();
        assertThat(view.project(HERE, 0).orElseThrow().y()).isBetween(400.0, 600.0);
        assertThat(view.project(HERE, 2).orElseThrow().y()).isBetween(40.0, 200.0);
    }

    @Test
    void aMiddleDragCarriesTheGroundWithThePointerAndThePanOutlastsAWalk() {
        camera.setMode(CameraMode.RTS);
        drag(GLFW_MOUSE_BUTTON_MIDDLE, 0, 620, 130);
        scene = playing(0, THERE);
        settle();
        assertDrawnAt(HERE, 620, 130);
    }

    @Test
    void controlAtThePressMakesTheWholeDragATurn() {
        camera.setMode(CameraMode.RTS);
        Pose before = camera.pose();
        drag(GLFW_MOUSE_BUTTON_MIDDLE, GLFW_MOD_CONTROL, 500, 380);
        assertThat(camera.pose().heading()).isGreaterThan(before.heading());
        assertThat(camera.pose().pitch()).isGreaterThan(before.pitch());
        assertThat(camera.centre()).isEqualTo(HERE);
    }

    @Test
    void leavesTheLeftAndRightButtonsToTheGame() {
        camera.setMode(CameraMode.RTS);
        assertThat(view.handle(new InputEvent.ButtonPressed(1, 1, GLFW_MOUSE_BUTTON_LEFT, 0)))
                .isFalse();
        assertThat(view.handle(new InputEvent.ButtonPressed(1, 1, GLFW_MOUSE_BUTTON_RIGHT, 0)))
                .isFalse();
    }

    @Test
    void aDragEndsWhenTheWindowLosesTheFocus() {
        view.handle(new InputEvent.ButtonPressed(1, 1, GLFW_MOUSE_BUTTON_MIDDLE, 0));
        view.handle(new InputEvent.FocusLost());
        assertThat(view.handle(new InputEvent.PointerMoved(300, 1))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 0.3, -4, -22})
    void theWheelKeepsTheGroundUnderThePointerInEveryFrame(double notches) {
        camera.setMode(CameraMode.RTS);
        Position target = HERE.plus(new Position(14, -9));
        ScreenPoint pointer = view.project(target, 0).orElseThrow();
        double span = camera.span();
        view.handle(new InputEvent.Scrolled(pointer.x(), pointer.y(), notches));
        for (int i = 0; i < 100; i++) {
            tick();
            assertDrawnAt(target, pointer.x(), pointer.y());
        }
        assertThat(camera.span()).isCloseTo(span * Math.pow(0.8, notches), within(1e-6));
    }

    @Test
    void comesToRestWhenGroundRisesUnderTheEyeDuringAZoom() {
        camera.setMode(CameraMode.RTS);
        view.handle(new InputEvent.Scrolled(100, 100, -2));
        tick();
        scene = Scenes.withCharacters(Scenes.unmapped(WALL), 0, HERE);
        settle();
    }

    @Test
    void keepsItsZoomWhileACharacterIsStillToCome() {
        double span = camera.span();
        try (MapFile map = TestGround.mapOf(GROUND)) {
            scene = Scenes.of(map, GROUND);
            settle();
            assertThat(camera.span()).isEqualTo(span);
        }
    }

    @Test
    void theKeysTurnZoomAndGoBackToTheCharacter() {
        KeyBindings keys = new KeyBindings(Settings.inMemory());
        view.bindKeys(keys);
        camera.setMode(CameraMode.RTS);
        camera.focus(THERE);
        Pose before = camera.pose();
        keys.press(KeyChord.of(GLFW_KEY_LEFT), false);
        keys.press(KeyChord.of(GLFW_KEY_UP), true);
        settle();
        assertThat(camera.heading()).isLessThan(before.heading());
        assertThat(camera.span()).isLessThan(before.span());
        keys.press(KeyChord.of(GLFW_KEY_RIGHT), true);
        keys.press(KeyChord.of(GLFW_KEY_DOWN), false);
        keys.press(KeyChord.of(GLFW_KEY_HOME), false);
        settle();
        assertThat(camera.heading()).isCloseTo(before.heading(), within(1e-9));
        assertThat(camera.span()).isCloseTo(before.span(), within(1e-9));
        assertThat(camera.centre()).isEqualTo(HERE);
    }

    @Test
    void aPanStaysOnItsGroundAcrossAChangeOfAnchorIntoAnotherFrame() {
        camera.setMode(CameraMode.RTS);
        camera.focus(new Position(77, 3));
        camera.frame(123);
        settle();
        Position shift = Position.cornerOfGrid(5, 5);
        scene = Scenes.withCharacters(
                Scenes.unmapped(TestGround.moved(GROUND, 5)), 1, HERE.plus(shift), THERE.plus(shift));
        tick();
        assertThat(camera.centre()).isEqualTo(new Position(577, 503));
        assertThat(camera.span()).isEqualTo(123);
    }

    @Test
    void followsANewAnchorThatSharesNoGround() {
        camera.setMode(CameraMode.RTS);
        camera.focus(new Position(77, 3));
        settle();
        SceneGrid cave = new SceneGrid(-1, 0, new GridId(7), Grid.filled("gfx/tiles/mine", 0));
        scene = Scenes.withCharacters(Scenes.unmapped(List.of(cave)), 1, HERE, THERE);
        tick();
        assertThat(camera.centre()).isEqualTo(THERE);
    }

    @Test
    void keepsTheEyeAboveAHillBehindIt() {
        scene = Scenes.withCharacters(Scenes.unmapped(WALL), 0, HERE);
        settle();
        assertThat(camera.projection().eye().z()).isGreaterThan(900.0 / Tiles.WORLD_UNITS);
        assertDrawnAt(HERE, 400, 300);
    }

    @Test
    void withNobodyOnScreenItShowsTheWholeSegmentAndPansWithTheLeftButton() {
        try (MapFile map = TestGround.mapOf(TestGround.moved(GROUND, 50))) {
            scene = Scenes.of(map);
            settle();
            Position centre = camera.centre();
            for (Position corner : List.of(Position.cornerOfGrid(48, 48), Position.cornerOfGrid(52, 52))) {
                ScreenPoint point = view.project(corner, 0).orElseThrow();
                assertThat(point.x()).isBetween(0.0, 800.0);
                assertThat(point.y()).isBetween(0.0, 600.0);
            }
            assertThat(camera.span()).isLessThan(800);
            drag(GLFW_MOUSE_BUTTON_LEFT, 0, 300, 350);
            assertDrawnAt(centre, 300, 350);
            camera.reset();
            settle();
            assertThat(camera.centre()).isEqualTo(centre);
        }
    }

    @Test
    void aZoomAskedForBeforeTheSegmentIsKnownStands() {
        try (MapFile map = TestGround.mapOf(TestGround.moved(GROUND, 50))) {
            scene = Scenes.of(map);
            camera.frame(33);
            settle();
            assertThat(camera.span()).isEqualTo(33);
            assertThat(camera.centre().distanceTo(Position.cornerOfGrid(50, 50)))
                    .isLessThan(50);
        }
    }

    @Test
    void keepsItsSpanAndCentreWithinBounds() {
        camera.setMode(CameraMode.RTS);
        camera.frame(0);
        camera.focus(new Position(Double.POSITIVE_INFINITY, -1e300));
        settle();
        assertThat(camera.span()).isEqualTo(CameraRig.LEAST_SPAN);
        assertThat(camera.centre()).isEqualTo(new Position(1e9, -1e9));
        assertThatThrownBy(() -> camera.frame(Double.NaN)).isInstanceOf(IllegalArgumentException.class);
    }
}
