package cairn.render.view;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.palette.Artwork;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.palette.TileImage;
import cairn.render.terrain.TerrainRenderer;
import cairn.render.window.Screenshot;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneGrid;
import cairn.session.scene.SceneObject;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the view looks like. */
class FrameTest {
    private static final List<SceneGrid> COAST = TestGround.COAST.around(4);
    private static final List<SceneGrid> LIVE = TestGround.COAST.around(1);

    private static Scene village(MapFile map, int grids) {
        Position origin = Position.cornerOfGrid(grids, grids);
        List<String> things = List.of(
                "terobjs/trees/oak",
                "terobjs/trees/pine",
                "terobjs/arch/logcabin",
                "terobjs/bushes/gorse",
                "terobjs/bumlings/basalt0",
                "terobjs/minehole",
                "kritter/fox/fox",
                "terobjs/vehicle/cart",
                "terobjs/chest");
        SceneObject[] objects = IntStream.range(0, things.size())
                .mapToObj(i -> Scenes.object(
                        10 + i, things.get(i), origin.plus(new Position(i % 5 * 4.5 - 14, i / 5 * 8 - 7.0))))
                .toArray(SceneObject[]::new);
        Scene ground = Scenes.of(map, TestGround.moved(LIVE, grids));
        return Scenes.withCharacters(Scenes.with(ground, objects), 0, origin.plus(new Position(0.37, 0.41)));
    }

    @ParameterizedTest
    @CsvSource({"close, 26, 0", "horizon, 130, -24", "whole, 900, 0"})
    void matchesTheExpectedFrame(String name, double span, double tilt) throws IOException {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(COAST)) {
            stage.camera.turn(0.3, Math.toRadians(tilt));
            stage.show(village(map, 0), Position.ZERO, span);
            ReferenceFrames.assertLooksLike(stage.frame(), name);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 40, 700})
    void looksTheSameAtTheEdgeOfTheCoordinates(double span) {
        int far = 9_830_400;
        try (ViewFixture stage = new ViewFixture();
                MapFile near = TestGround.mapOf(COAST);
                MapFile distant = TestGround.mapOf(TestGround.moved(COAST, far))) {
            Position centre = new Position(0.123, 0.456);
            stage.show(village(near, 0), centre, span);
            Screenshot atOrigin = stage.frame();
            stage.show(village(distant, far));
            assertThat(stage.camera.centre().distanceTo(centre.plus(Position.cornerOfGrid(far, far))))
                    .isLessThan(1e-5);
            assertThat(ReferenceFrames.shareUnlike(stage.frame(), atOrigin::rgb))
                    .isLessThan(0.001);
        }
    }

    @Test
    void hasNoCracksWhereLevelsMeet() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(TestGround.CRAGS.around(6))) {
            stage.view.setOverlays(Set.of());
            for (int span : new int[] {12, 45, 75, 150}) {
                stage.show(Scenes.of(map), new Position(span, 31), span);
                for (int turn = 0; turn < 4; turn++) {
                    stage.camera.turn(1.3);
                    stage.settle();
                    Screenshot frame = stage.frame();

                    // Snow in full shade is brighter than this, and what shows through a gap is far darker.
                    assertThat(ReferenceFrames.share(frame, (x, y) -> Colors.red(frame.rgb(x, y)) < 100))
                            .as("span %d", span)
                            .isZero();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"21, true", "19, false"})
    void marksAStepAsRockOnlyIfItStopsAWalk(int rise, boolean cliff) {
        TestGround step = new TestGround((x, y) -> "grass", (x, y) -> y <= 40 ? rise : 0);
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scenes.unmapped(step.around(1)), new Position(40, 40), 10);
            int face = stage.colorAt(40.5, 40.5);
            assertThat(Colors.red(face) > Colors.green(face))
                    .as("%06x is rock", face)
                    .isEqualTo(cliff);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cave", "nil"})
    void aWallStandsRoundAFloorAndHasNoDarkFeet(String wall) {
        TestGround chamber =
                new TestGround((x, y) -> Math.abs(x - 40) + Math.abs(y - 40) < 6 ? "mine" : wall, (x, y) -> 0);
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scenes.unmapped(chamber.around(1)), new Position(40, 40), 14);
            // The flat half of a corner tile, the face that hides the ground behind it, and the top of the wall.
            assertThat(Colors.red(stage.colorAt(43.2, 37.8))).isGreaterThan(100);
            assertThat(Colors.red(stage.colorAt(40.5, 32))).isGreaterThan(70);
            assertThat(Colors.red(stage.colorAt(40.5, 28))).isLessThan(70);
        }
    }

    @Test
    void anEmptySceneNeedsNoFrames() {
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scene.EMPTY);
            stage.view.update(Scene.EMPTY, ViewFixture.WIDTH, ViewFixture.HEIGHT, 1);
            assertThat(stage.view.needsRedraw()).isFalse();
        }
    }

    @Test
    void aWalkerTurnsSmoothlyAndTheFramesStopWhenItHas() {
        try (ViewFixture stage = new ViewFixture()) {
            Scene ground = Scenes.unmapped(LIVE);
            SceneObject east = Scenes.object(1, "kritter/fox", Position.ZERO);
            stage.show(Scenes.with(ground, east), Position.ZERO, 4);
            Screenshot before = stage.frame();
            Scene turned = Scenes.with(ground, new SceneObject(1, east.type(), east.at(), 3, false, ""));
            stage.hand(turned);
            Screenshot onTheWay = stage.frame();
            for (int tick = 0; tick < 30; tick++) {
                stage.tick(ViewFixture.TICK);
            }
            stage.view.update(turned, ViewFixture.WIDTH, ViewFixture.HEIGHT, ViewFixture.TICK);
            assertThat(stage.view.needsRedraw()).isFalse();
            assertThat(ReferenceFrames.shareUnlike(onTheWay, before::rgb)).isGreaterThan(0.01);
            assertThat(ReferenceFrames.shareUnlike(onTheWay, stage.frame()::rgb))
                    .isGreaterThan(0.01);
        }
    }

    @Test
    void rememberedGroundIsDullerThanLiveGround() {
        TestGround grass = TestGround.level("grass");
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(grass.around(2))) {
            stage.show(Scenes.of(map, grass.around(1)), new Position(100, 50), 60);
            int live = stage.colorAt(80, 50);
            int remembered = stage.colorAt(120, 50);
            ReferenceFrames.assertIsGround(live, "grass");
            assertThat(Colors.green(remembered) - Colors.blue(remembered))
                    .isLessThan(Colors.green(live) - Colors.blue(live) - 12);
        }
    }

    @Test
    void overlaysCanBeSwitchedOff() {
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scenes.unmapped(TestGround.level("grass").around(1)), new Position(2, 6), 6);
            int claim = Palette.builtIn().overlay(TestGround.CLAIM).color().rgb();
            assertThat(ReferenceFrames.difference(stage.colorAt(2, 6), claim)).isLessThan(45);
            stage.view.setOverlays(EnumSet.complementOf(EnumSet.of(OverlayTag.CLAIM)));
            stage.settle();
            ReferenceFrames.assertIsGround(stage.colorAt(2, 6), "grass");
        }
    }

    @Test
    void usesTheGamesImageOfATileset() {
        TileImage stripes = new TileImage(2, 1, new int[] {0xffc04040, 0xff4040c0});
        Artwork artwork = new Artwork() {
            @Override
            public Optional<TilesetArt> tileset(String name) {
                return Optional.of(new TilesetArt(Optional.of(stripes), OptionalInt.empty()));
            }

            @Override
            public Optional<OverlayArt> overlay(String name) {
                return Optional.empty();
            }
        };
        try (ViewFixture stage = new ViewFixture(Palette.refinedBy(artwork), TerrainRenderer.MOST_BYTES)) {
            stage.show(Scenes.unmapped(TestGround.level("grass").around(1)), new Position(40, 40), 8);
            assertThat(ReferenceFrames.difference(stage.colorAt(40.5, 40.5), 0xc04040))
                    .isLessThan(24);
            assertThat(ReferenceFrames.difference(stage.colorAt(41.5, 40.5), 0x4040c0))
                    .isLessThan(24);
        }
    }

    @Test
    void aGridWithHundredsOfTilesetsShowsEachInNearlyItsColor() {
        TestGround mosaic = new TestGround(
                (x, y) -> "paving/kind" + (Math.floorMod(x, 100) / 5 + Math.floorMod(y, 100) / 5 * 20), (x, y) -> 0);
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scenes.unmapped(mosaic.around(1)), new Position(50, 90), 30);
            for (int x = 37; x < 65; x += 5) {
                ReferenceFrames.assertIsGround(
                        stage.colorAt(x + 0.3, 92.3), mosaic.tileset().apply(x, 92));
            }
        }
    }

    @Test
    void staysWithinItsBudgets() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(COAST)) {
            stage.show(village(map, 0), Position.ZERO, 60);
            ViewStats stats = stage.view.stats();
            assertThat(stats.drawCalls()).isBetween(12, 30);
            assertThat(stats.cellBytesResident() / stats.cellsResident()).isBetween(30_000L, 35_000L);
            assertThat(stats.cellsDrawn()).isBetween(1, stats.cellsResident() / 2);
            assertThat(stats.triangles()).isBetween(1_000L, 100_000L);
        }
    }

    @Test
    void needsAFrameOnlyWhileSomethingChanges() {
        try (ViewFixture stage = new ViewFixture()) {
            Scene ground = Scenes.unmapped(LIVE);
            Scene standing = Scenes.with(ground, Scenes.object(1, "kritter/fox", Position.ZERO));
            stage.show(standing, Position.ZERO, 20);
            stage.view.update(
                    Scenes.with(ground, Scenes.object(1, "kritter/fox", Position.ZERO)),
                    ViewFixture.WIDTH,
                    ViewFixture.HEIGHT,
                    1);
            assertThat(stage.view.needsRedraw()).isFalse();

            for (Scene next :
                    List.of(Scenes.with(ground, Scenes.object(1, "kritter/fox", new Position(0.1, 0))), ground)) {
                stage.view.update(next, ViewFixture.WIDTH, ViewFixture.HEIGHT, ViewFixture.TICK);
                assertThat(stage.view.needsRedraw()).isTrue();
                stage.show(next);
            }
        }
    }
}
