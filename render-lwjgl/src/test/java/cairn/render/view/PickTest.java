package cairn.render.view;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.resource.Footprint;
import cairn.render.camera.Point;
import cairn.render.camera.Ray;
import cairn.render.camera.ScreenPoint;
import cairn.render.window.Screenshot;
import cairn.session.scene.ObjectType;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneObject;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is found under a pixel. */
class PickTest {
    private static Optional<SceneObject> objectAt(ViewFixture stage, Position at, double above) {
        ScreenPoint point = stage.view.project(at, above).orElseThrow();
        return stage.view.pick(point.x(), point.y()).flatMap(Pick::object);
    }

    /** Walks along a ray in small steps, until it is under the ground as that was made. */
    private static Point march(Ray ray, TestGround country) {
        for (double distance = 0; ; distance += 0.01) {
            Point at = ray.at(distance);
            if (at.z() * Tiles.WORLD_UNITS < country.height().applyAsDouble(at.x(), at.y())) {
                return at;
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 0.05", "25, 0.35", "90, 1.2"})
    void agreesWithTheHeightField(double span, double tolerance) {
        TestGround hills =
                new TestGround((x, y) -> "grass", (x, y) -> 40 * Math.sin(x / 17) * Math.cos(y / 21) + x / 3);
        Random random = new Random(1);
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(hills.around(3))) {
            stage.camera.turn(0.7, 0.3);
            stage.show(Scenes.of(map), new Position(3, -2), span);
            for (int i = 0; i < 60; i++) {
                double x = random.nextDouble(ViewFixture.WIDTH);
                double y = random.nextDouble(ViewFixture.HEIGHT);
                Point expected = march(stage.camera.projection().ray(x, y), hills);
                Position picked = stage.view.pick(x, y).orElseThrow().ground();
                assertThat(picked.distanceTo(new Position(expected.x(), expected.y())))
                        .isLessThan(tolerance);
            }
        }
    }

    @Test
    void findsTheTileThatIsDrawnThereEvenBehindABrink() {
        TestGround checks = new TestGround(
                (x, y) -> ((x >> 2) + (y >> 2)) % 2 == 0 ? "paving/acrebrick" : "paving/malachite",
                TestGround.CRAGS.height());
        try (ViewFixture stage = new ViewFixture()) {
            stage.view.setOverlays(Set.of());
            stage.show(Scenes.unmapped(checks.around(1)), Position.ZERO, 22);
            Screenshot frame = stage.frame();
            double wrong = ReferenceFrames.share(frame, (x, y) -> {
                if ((x + 3 * y) % 7 != 0) {
                    return false;
                }
                Position at = stage.view.pick(x + 0.5, y + 0.5).orElseThrow().ground();
                boolean drawnRed = Colors.red(frame.rgb(x, y)) > Colors.green(frame.rgb(x, y));
                return drawnRed
                        != checks.tileset().apply(at.tileX(), at.tileY()).endsWith("brick");
            });
            assertThat(7 * wrong).isLessThan(0.015);
        }
    }

    @Test
    void findsNothingInTheSkyOrOnUnexploredGround() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(TestGround.level("grass").around(1))) {
            stage.show(Scenes.of(map), Position.ZERO, 1500);
            ScreenPoint inside = stage.view.project(new Position(80, 50), 0).orElseThrow();
            ScreenPoint beyond = stage.view.project(new Position(120, 50), 0).orElseThrow();
            assertThat(stage.view.pick(inside.x(), inside.y())).isPresent();
            assertThat(stage.view.pick(beyond.x(), beyond.y())).isEmpty();
            stage.camera.turn(0, -1);
            stage.look(Position.ZERO, 20);
            assertThat(stage.view.pick(100, 2)).isEmpty();
        }
    }

    @Test
    void aHouseIsAsLargeAsItsFootprintAndIsTouchedWhereThePointerIs() {
        ObjectType cabin = ObjectType.of("gfx/terobjs/arch/logcabin");
        ObjectType longer = new ObjectType(
                cabin.resource(), cabin.kind(), cabin.name(), Footprint.box(-2, -2, 8, 2), List.of(), false);
        Scene ground = Scenes.unmapped(TestGround.level("grass").around(1));
        Position onWall = new Position(6, 2);
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scenes.with(ground, new SceneObject(1, cabin, Position.ZERO, 0, false, "")), Position.ZERO, 16);
            assertThat(objectAt(stage, onWall, 0.8)).isEmpty();

            stage.show(Scenes.with(ground, new SceneObject(1, longer, Position.ZERO, 0, false, "")));
            ScreenPoint pixel = stage.view.project(onWall, 0.8).orElseThrow();
            Pick pick = stage.view.pick(pixel.x(), pixel.y()).orElseThrow();
            assertThat(pick.object()).isPresent();
            assertThat(pick.onObject().distanceTo(onWall)).isLessThan(0.2);
            assertThat(pick.ground().y()).as("the ground behind the wall").isLessThan(1.5);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyAShutGateFillsItsGateway(boolean open) {
        ObjectType type = ObjectType.of("gfx/terobjs/arch/palisadegate");
        SceneObject gate = new SceneObject(
                1, type, Position.ZERO, Math.PI / 2, false, "", open, Optional.empty(), Optional.empty());
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(Scenes.with(Scenes.unmapped(TestGround.level("grass").around(1)), gate), Position.ZERO, 10);
            assertThat(objectAt(stage, Position.ZERO, 1).isEmpty()).isEqualTo(open);
        }
    }

    @Test
    void aRiderSitsOnTheHorse() {
        SceneObject horse = Scenes.object(1, "kritter/horse/mare", Position.ZERO);
        SceneObject rider = Scenes.object(2, "borka/body", Position.ZERO);
        try (ViewFixture stage = new ViewFixture()) {
            stage.show(
                    Scenes.with(Scenes.unmapped(TestGround.level("grass").around(1)), horse, rider), Position.ZERO, 10);
            assertThat(objectAt(stage, Position.ZERO, 0.2)).contains(horse);
            assertThat(objectAt(stage, Position.ZERO, 2.6)).contains(rider);
        }
    }

    @Test
    void findsTheNearestObjectByItsShapeAndPeopleThroughAnything() {
        SceneObject house = Scenes.object(1, "terobjs/arch/logcabin", new Position(0, 0));
        SceneObject chestBehind = Scenes.object(2, "terobjs/chest", new Position(-1, -3));
        SceneObject personBehind = Scenes.object(3, "borka/body", new Position(1, -3));
        SceneObject tree = Scenes.object(4, "terobjs/trees/pine", new Position(7, 0));
        try (ViewFixture stage = new ViewFixture()) {
            Scene ground = Scenes.unmapped(TestGround.level("grass").around(1));
            stage.show(Scenes.with(ground, chestBehind, house, personBehind, tree), Position.ZERO, 16);
            assertThat(objectAt(stage, chestBehind.at(), 0.3)).contains(house);
            assertThat(objectAt(stage, personBehind.at(), 0.5)).contains(personBehind);
            assertThat(objectAt(stage, tree.at(), 3)).contains(tree);
            assertThat(objectAt(stage, tree.at().plus(new Position(0.9, 0)), 4.2))
                    .as("beside its tip")
                    .isEmpty();
        }
    }
}
