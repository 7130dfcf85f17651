package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.rules.SightRange;
import cairn.testkit.server.rules.WorldPoint;
import cairn.testkit.world.Scenery;
import cairn.testkit.world.World;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server's side of recovery, over links that lose, repeat and reorder. */
class BadLinkTest {
    private static final PracticeOptions FAST = PracticeOptions.of(2).withSpeed(10);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void aClientEndsUpWithExactlyTheGroundAndSceneryAroundIt(long seed) {
        PracticeOptions options = FAST.withDialect(Dialect.DEFAULT.withEncryption(seed % 2 == 0));
        var practice = new PracticeRig(PracticeRig.WORLD, options, LinkFaults.BAD, seed);
        TestClient player = roam(practice, seed);
        practice.pass(15);

        Whereabouts truth = practice.truth(player);
        SightRange sight = SightRange.from(WorldPoint.centreOf(truth.tile()));
        assertThat(practice.tileOf(player.body(), player)).isEqualTo(truth.tile());
        assertThat(player.seen("gfx/terobjs/").map(object -> practice.tileOf(object, player)))
                .containsExactlyInAnyOrderElementsOf(sight.grids().stream()
                        .flatMap(at -> PracticeRig.WORLD.grid(at).orElseThrow().scenery().stream())
                        .filter(scenery -> scenery.resource().startsWith("gfx/terobjs/"))
                        .map(Scenery::at)
                        .filter(tile -> sight.contains(WorldPoint.centreOf(tile)))
                        .toList());
        assertThat(practice.fetch(player, player.body().position().grid()).grid())
                .isEqualTo(PracticeRig.WORLD
                        .grid(truth.tile().grid())
                        .orElseThrow()
                        .grid());
    }

    @Test
    void aRecordThatOvertakesItsRemovalLeavesNoGhost() {
        var jittery = new LinkFaults(0.2, 0.3, Duration.ZERO, Duration.ofMillis(900));
        var practice = new PracticeRig(World.plain(), FAST, jittery, 1);
        TestClient watcher = practice.enter(1);
        TestClient runner = practice.enter(2);
        SegmentTile start = practice.truth(runner).tile();

        for (int lap = 0; lap < 12; lap++) {
            practice.walk(runner, 0, -100);
            practice.pass(15);
            assertThat(watcher.objects).doesNotContainKey(runner.body().id());
            practice.operator.relocate("alt2", start);
            practice.settle(runner);
        }
    }

    @Test
    void oldGroundArrivesLateAtCoordinatesThatNowMeanOtherGround() {
        var practice =
                new PracticeRig(PracticeRig.WORLD, FAST.withLateGrids(Duration.ofSeconds(1)), LinkFaults.NONE, 1);
        TestClient player = practice.enter(1);
        SegmentTile start = practice.truth(player).tile();
        Set<SegmentId> firstAnswers = new HashSet<>();

        for (int trip = 0; trip < 8; trip++) {
            practice.operator.relocate("alt1", start);
            practice.settle(player);
            practice.operator.relocate("alt1", new SegmentTile(World.CAVES, start.x(), start.y()));
            practice.settle(player);
            SessionGrid here = player.body().position().grid();
            firstAnswers.add(areaOf(practice, practice.fetch(player, here)));
            player.grids.clear();
            assertThat(areaOf(practice, practice.fetch(player, here))).isEqualTo(World.CAVES);
        }

        assertThat(firstAnswers).contains(World.SURFACE);
    }

    @Test
    void theSameSeedGivesTheSameRun() {
        LongFunction<List<Event>> run =
                seed -> roam(new PracticeRig(PracticeRig.WORLD, FAST, LinkFaults.BAD, seed), 1).events;

        assertThat(run.apply(5)).isEqualTo(run.apply(5)).isNotEqualTo(run.apply(6));
    }

    @Test
    void anOutageFailsLoginsAndLosesSessions() {
        var practice = new PracticeRig(2);
        TestClient player = practice.enter(1);

        practice.server.setReachable(false);
        assertThatThrownBy(() -> practice.logIn(2)).hasMessageContaining("cannot reach");
        practice.until(() -> player.ending().isPresent());
        practice.server.setReachable(true);

        assertThat(player.ending()).contains(Ending.LOST);
        assertThat(practice.enter(1).hasBody()).isTrue();
    }

    private static SegmentId areaOf(PracticeRig practice, Event.GridArrived arrived) {
        return practice.operator.gridsSent().get(arrived.id()).segment();
    }

    private static TestClient roam(PracticeRig practice, long seed) {
        var random = new Random(seed);
        TestClient player = practice.enter(1);
        for (int leg = 0; leg < 3; leg++) {
            practice.operator.useNearestEntrance("alt1");
            practice.operator.handOver("alt1");
            practice.settle(player);
            practice.operator.relocate("alt1", PracticeRig.WORLD.starts(1).get(0));
            practice.settle(player);
            practice.walk(player, random.nextInt(-60, 60), random.nextInt(-60, 60));
            practice.settle(player);
        }
        return player;
    }
}
