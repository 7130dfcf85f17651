package cairn.testkit.map;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** For more kills: {@code ./mvnw -Dquick -pl testkit -am test -Dtest=KillTest -Dcairn.kills=200}. */
final class KillTest {
    private static final List<Workload> WORKLOADS = List.of(Workload.IMPORT, Workload.JOIN, Workload.RECORD);
    private static final int KILLS = Integer.getInteger("cairn.kills", 6);

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void aKilledWriterLeavesAWholeMapWithAllThatItAcknowledged(@TempDir Path folder) throws IOException {
        Path prepared = folder.resolve("prepared.cairn");
        try (MapFile map = MapFile.openOrCreate(prepared)) {
            Workload.prepare(map);
        }
        Map<Workload, List<List<Object>>> states = Maps.toMap(WORKLOADS, Workload::states);
        Random random = new Random(1);
        int inside = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Workload workload = WORKLOADS.get(kill % WORKLOADS.size());
            Path run = Files.createDirectory(folder.resolve("run"));
            Path file = Files.copy(prepared, run.resolve("map.cairn"));
            int acknowledged = killDuring(workload, file, random);
            inside += acknowledged < Workload.STEPS ? 1 : 0;

            List<List<Object>> expected = states.get(workload);
            try (MapFile map = MapFile.open(file)) {
                assertThatMap(map.snapshot())
                        .as("kill %s, in %s", kill, workload)
                        .isConsistent();
                int reached = expected.indexOf(Workload.state(map.snapshot()));
                assertThat(reached).as("kill %s, in %s", kill, workload).isBetween(acknowledged, acknowledged + 1);
                IntStream.range(reached, Workload.STEPS).forEach(step -> workload.run(map, step));
                assertThat(Workload.state(map.snapshot())).isEqualTo(expected.get(Workload.STEPS));
            }
            MoreFiles.deleteRecursively(run, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        System.out.println(KILLS + " kills, " + inside + " of them before the last write had returned");
    }

    /** The writes follow one another with no pause, so a kill at a random time lands inside one. */
    private static int killDuring(Workload workload, Path file, Random random) throws IOException {
        try (OtherProcess writer = new OtherProcess("", workload.name(), file.toString())) {
            assertThat(writer.nextLine()).isEqualTo("open");
            int seen = 2 + random.nextInt(Workload.STEPS / 3);
            long lastStepNanos = 0;
            for (int step = 0; step < seen; step++) {
                long start = System.nanoTime();
                assertThat(writer.nextLine()).isEqualTo("done");
                lastStepNanos = System.nanoTime() - start;
            }
            LockSupport.parkNanos((long) (random.nextDouble() * lastStepNanos));
            writer.kill();
            return seen + writer.remainingLines().size();
        }
    }
}
