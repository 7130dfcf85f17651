package cairn.render.view;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.render.camera.ScreenPoint;
import cairn.render.terrain.TerrainRenderer;
import cairn.render.window.Screenshot;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneGrid;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.reflect.Reflection;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which cells are loaded and uploaded, and when. */
class ResidencyTest {
    private static final List<SceneGrid> WIDE = TestGround.level("grass").around(6);
    private static final List<SceneGrid> LIVE = TestGround.level("grass").around(1);
    private static final Position HERE = new Position(30, 40);
    private static final Position THERE = new Position(-25, -60);

    private static List<LiveGrid> sandAt(int x, int y) {
        return List.of(new LiveGrid(new SessionGrid(x, y), TestGround.idOf(x, y), Grid.filled("gfx/tiles/beach", 0)));
    }

    @Test
    void turningAndTiltingUploadNothing() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(WIDE)) {
            stage.show(Scenes.of(map), HERE, 50);
            long before = stage.cellsUploaded();
            for (int turn = 0; turn < 6; turn++) {
                stage.camera.turn(1.1, turn % 2 - 0.5);
                stage.settle();
            }
            assertThat(stage.cellsUploaded()).isPositive().isEqualTo(before);
        }
    }

    @Test
    void zoomingInAndBackOutUploadsNothing() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(WIDE)) {
            stage.show(Scenes.of(map), HERE, 30);
            stage.look(HERE, 2000);
            long before = stage.cellsUploaded();
            stage.look(HERE, 30);
            stage.look(HERE, 2000);
            assertThat(stage.cellsUploaded()).isEqualTo(before);
        }
    }

    @Test
    void aChangeOfAnchorUploadsNothingThatIsResident() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(WIDE)) {
            stage.show(Scenes.withCharacters(Scenes.of(map, LIVE), 0, HERE, THERE));
            // The other member has copies of its own of the same grids, and lists them in another order.
            List<SceneGrid> copies = Lists.reverse(TestGround.level("grass").around(1));
            stage.show(Scenes.withCharacters(Scenes.of(map, copies), 1, HERE, THERE));
            assertThat(stage.camera.centre()).isEqualTo(THERE);
            assertThat(stage.cellsUploaded()).isEqualTo(stage.view.stats().cellsResident());
        }
    }

    @Test
    void groundThatStopsBeingLiveIsNotUploadedAgain() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(WIDE)) {
            stage.show(Scenes.of(map, LIVE), HERE, 50);
            long before = stage.cellsUploaded();
            stage.show(Scenes.of(map));
            assertThat(stage.cellsUploaded()).isEqualTo(before);
        }
    }

    @Test
    void twoMapsKeepTheirOwnCellsThoughTheirSegmentsHaveOneId() {
        try (ViewFixture stage = new ViewFixture();
                MapFile green = TestGround.mapOf(LIVE);
                MapFile white = TestGround.mapOf(TestGround.level("snow").around(1))) {
            stage.show(Scenes.of(green), HERE, 20);
            stage.show(Scenes.of(white), HERE, 20);
            ReferenceFrames.assertIsGround(stage.colorAt(HERE.x(), HERE.y()), "snow");
            long before = stage.cellsUploaded();
            stage.show(Scenes.of(green), HERE, 20);
            ReferenceFrames.assertIsGround(stage.colorAt(HERE.x(), HERE.y()), "grass");
            assertThat(stage.cellsUploaded()).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 900})
    void aChangedCellIsDrawnAsItWasUntilItsReplacementIsUp(double span) {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(WIDE)) {
            stage.show(Scenes.of(map), new Position(250, 150), span);
            long before = stage.cellsUploaded();
            map.record(sandAt(2, 1), name -> false, true);
            stage.hand(Scenes.of(map));
            assertThat(stage.view.isComplete()).isFalse();
            ReferenceFrames.assertIsGround(stage.colorAt(250, 150), "grass");
            stage.settle();
            ReferenceFrames.assertIsGround(stage.colorAt(250, 150), "beach");
            assertThat(stage.cellsUploaded() - before)
                    .as("the cell, and those whose margins reach it")
                    .isBetween(1L, 9L);
        }
    }

    @Test
    void liveGroundIsDrawnBeforeTheMapHasIt() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(LIVE)) {
            Grid sand = Grid.filled("gfx/tiles/beach", 0);
            List<SceneGrid> live = List.of(
                    new SceneGrid(0, 0, TestGround.idOf(0, 0), sand), new SceneGrid(1, 0, TestGround.idOf(1, 0), sand));
            stage.show(Scenes.of(map, live), new Position(100, 50), 30);
            ReferenceFrames.assertIsGround(stage.colorAt(90, 50), "beach");
            ReferenceFrames.assertIsGround(stage.colorAt(110, 50), "beach");
        }
    }

    @Test
    void undoneGroundIsGoneAtEveryLevel() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(LIVE)) {
            TestGround.importInto(map, WIDE);
            stage.show(Scenes.of(map), new Position(300, 300), 3000);
            stage.look(new Position(300, 300), 30);
            assertThat(stage.view.pick(ViewFixture.WIDTH / 2.0, ViewFixture.HEIGHT / 2.0))
                    .isPresent();
            map.undo();
            stage.show(Scenes.of(map));
            assertThat(stage.view.pick(ViewFixture.WIDTH / 2.0, ViewFixture.HEIGHT / 2.0))
                    .isEmpty();
        }
    }

    @Test
    void thePictureHoldsStillWhenItsCoordinatesMove() {
        List<SceneGrid> coast = TestGround.COAST.around(1);
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(TestGround.moved(coast, 37))) {
            stage.show(Scenes.unmapped(coast), Position.ZERO, 40);
            Screenshot before = stage.frame();
            stage.hand(Scenes.of(map, TestGround.moved(coast, 37)));
            assertThat(ReferenceFrames.shareUnlike(stage.frame(), before::rgb))
                    .as("before any cell has loaded")
                    .isLessThan(0.001);
            stage.settle();
            assertThat(ReferenceFrames.shareUnlike(stage.frame(), before::rgb)).isLessThan(0.001);
            assertThat(stage.camera.centre()).isEqualTo(Position.cornerOfGrid(37, 37));
        }
    }

    @Test
    void coarseGroundStandsInUntilFinerHasCome() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(WIDE)) {
            stage.show(Scenes.of(map), HERE, 3000);
            stage.camera.frame(20);
            stage.tick(10);
            stage.tick(10);
            assertThat(stage.camera.span()).isEqualTo(20);
            assertThat(stage.view.isComplete()).isFalse();
            ReferenceFrames.assertIsGround(stage.colorAt(HERE.x(), HERE.y()), "grass");
        }
    }

    @Test
    void noFrameUploadsMoreThanTheBudget() {
        try (ViewFixture stage = new ViewFixture()) {
            stage.hand(Scenes.unmapped(WIDE));
            stage.work();
            stage.tick(ViewFixture.TICK);
            assertThat(stage.cellsUploaded()).isEqualTo(TerrainRenderer.UPLOAD_BUDGET);
            stage.settle();
            assertThat(stage.cellsUploaded()).isEqualTo(WIDE.size());
        }
    }

    @Test
    void aFullCacheEvictsWhatWasWantedLongestAgo() {
        long bytes = 20L * TerrainRenderer.CELL_BYTES;
        try (ViewFixture stage = new ViewFixture(Palette.builtIn(), bytes);
                MapFile map = TestGround.mapOf(WIDE)) {
            map.record(sandAt(-5, 0), name -> false, true);
            for (int x : new int[] {-450, 0, 450, -450}) {
                stage.show(Scenes.of(map), new Position(x, 50), 20);
                assertThat(stage.view.stats().cellBytesResident()).isEqualTo(bytes);
                ReferenceFrames.assertIsGround(stage.colorAt(x, 50), x < 0 ? "beach" : "grass");
            }
        }
    }

    @Test
    void aDamagedGridLeavesAHoleNoLargerThanItself() {
        ResCache store = new InMemoryResCache();
        try (ViewFixture stage = new ViewFixture();
                MapFile whole = TestGround.mapOf(LIVE, store)) {
            Set<String> before = Set.copyOf(store.list(""));
            TestGround.importInto(
                    whole,
                    List.of(LIVE.get(0), new SceneGrid(1, 1, TestGround.idOf(1, 1), TestGround.COAST.grid(0, 0))));
            String largest = Collections.max(
                    Sets.difference(Set.copyOf(store.list("")), before),
                    comparingInt(name -> store.read(name).orElseThrow().length));
            ResCache losing = Reflection.newProxy(
                    ResCache.class,
                    (proxy, method, arguments) -> method.getName().equals("read") && arguments[0].equals(largest)
                            ? Optional.empty()
                            : method.invoke(store, arguments));
            MapFile damaged = MapFile.open(losing, Clock.systemUTC(), Runnable::run);

            stage.show(Scenes.of(damaged), Position.ZERO, 1500);
            ScreenPoint lost = stage.view.project(new Position(150, 150), 0).orElseThrow();
            assertThat(stage.view.pick(lost.x(), lost.y())).isEmpty();
            ReferenceFrames.assertIsGround(stage.colorAt(50, 50), "grass");
        }
    }

    @Test
    void onlyTheBackgroundReadsTheStore() {
        ResCache store = new InMemoryResCache();
        AtomicInteger calls = new AtomicInteger();
        ResCache counting = Reflection.newProxy(ResCache.class, (proxy, method, arguments) -> {
            calls.incrementAndGet();
            return method.invoke(store, arguments);
        });
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(WIDE, counting)) {
            int inBackground = 0;
            for (int step = 0; step < 12; step++) {
                map.record(sandAt(step - 6, 0), name -> false, true);
                Scene scene = Scenes.of(map);
                calls.set(0);
                stage.camera.frame(10 << step);
                stage.hand(scene);
                Optional<ScreenPoint> centre = stage.view.project(stage.camera.centre(), 0);
                assertThat(centre).isPresent();
                Optional<Pick> picked = stage.view.pick(
                        centre.orElseThrow().x(), centre.orElseThrow().y());
                assertThat(picked.isPresent())
                        .as("ground is picked once it has loaded")
                        .isEqualTo(step > 0);
                assertThat(calls).hasValue(0);
                stage.work();
                inBackground += calls.get();
            }
            assertThat(inBackground).isPositive();
        }
    }
}
