package cairn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.testkit.world.World;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a few seeds, or as many as {@code -Dseeds} says, beginning with {@code -DfirstSeed}. */
class SimulationTest {
    private static final long FIRST_SEED = Long.getLong("firstSeed", 1);
    private static final long SEEDS = Long.getLong("seeds", 6);

    /** Shared, because making ground would otherwise be most of a run. */
    private static final List<World> WORLDS = List.of(World.generated(1), World.generated(2));

    private static final Multiset<String> TOTALS = TreeMultiset.create();

    static LongStream seeds() {
        return LongStream.range(FIRST_SEED, FIRST_SEED + SEEDS);
    }

    @AfterAll
    static void printWhatWasTriedAndCheckThatOrdersLanded() {
        TOTALS.forEachEntry((what, count) -> System.out.printf("%8d %s%n", count, what));
        // In one seed, every order may be cut short.
        assertThat(TOTALS.count("orders landed")).isGreaterThanOrEqualTo(TOTALS.isEmpty() ? 0 : (int) SEEDS - 1);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theMapEqualsTheWorldAndEveryArrivalIsAtItsGoal(long seed) {
        Multiset<String> tally = run(seed);

        assertThat(tally.elementSet()).contains("walks ordered", "grids compared");
        TOTALS.addAll(tally);
    }

    @Test
    void aSeedRepeatsItsRun() {
        assertThat(run(FIRST_SEED)).isEqualTo(run(FIRST_SEED));
    }

    private static Multiset<String> run(long seed) {
        try (Simulation simulation = new Simulation(WORLDS.get(Math.floorMod(seed, WORLDS.size())), seed)) {
            return simulation.run();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("repeat with -DfirstSeed=" + seed + " -Dseeds=1: " + e.getMessage(), e);
        }
    }
}
