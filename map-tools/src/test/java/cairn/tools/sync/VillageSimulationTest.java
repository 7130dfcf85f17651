package cairn.tools.sync;

import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.tools.postgres.PostgresResCache;
import cairn.tools.postgres.PostgresServer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For more seeds: {@code -Dcairn.seeds=1000}. */
final class VillageSimulationTest {
    private static final int STEPS = 200;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("cairn.seeds", 5));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void allMapsEndEqualInWhatIsShared(int seed) {
        new VillageSimulation(seed, new InMemoryResCache()).run(STEPS);
    }

    @Test
    void likewiseOnPostgres() {
        try (ResCache store = PostgresResCache.openOrCreate(
                PostgresServer.login(PostgresServer.shared().newDatabase()))) {
            new VillageSimulation(-1, store).run(STEPS);
        }
    }
}
