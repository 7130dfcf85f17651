package cairn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.testkit.world.World;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a few seeds, or as many as {@code -Dseeds} says, beginning with {@code -DfirstSeed}. */
class JourneysTest {
    private static final long FIRST_SEED = Long.getLong("firstSeed", 1);
    private static final long SEEDS = Long.getLong("seeds", 2);

    /** Shared, because making ground would otherwise be most of a run. */
    private static final List<World> WORLDS = List.of(World.generated(1), World.generated(2), World.generated(3));

    private static final List<ReachableGround> REACHABLE =
            WORLDS.stream().map(ReachableGround::new).toList();
    private static final Multiset<String> TOTALS = TreeMultiset.create();

    static LongStream seeds() {
        return LongStream.range(FIRST_SEED, FIRST_SEED + SEEDS);
    }

    @AfterAll
    static void nearlyEveryOrderArrived() {
        TOTALS.forEachEntry((what, count) -> System.out.printf("%8d %s%n", count, what));
        assertThat(100 * TOTALS.count(Journeys.ARRIVED)).isGreaterThanOrEqualTo(99 * TOTALS.count(Journeys.ORDERED));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void ordersArriveOrStopWithATrueReasonAndNobodyEntersDeepWater(long seed) {
        int world = Math.floorMod(seed, WORLDS.size());
        try (var journeys = new Journeys(WORLDS.get(world), REACHABLE.get(world), seed)) {
            TOTALS.addAll(journeys.run());
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("repeat with -DfirstSeed=" + seed + " -Dseeds=1: " + e.getMessage(), e);
        }
    }
}
