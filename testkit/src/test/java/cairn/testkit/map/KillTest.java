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
public class KillTest {
    private static final List<Workload> WORKLOADS = List.of(Workload.IMPORT, Workload.JOIN, Workload.RECORD);
    private static final int KILLS = Integer.getInteger("cairn.kills", 6);

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void aKilledWriterLeavesAWholeMapWithAllThatItAcknowledged(@TempDir Path folder) throws IOException {
        Map<Workload, List<List<Object>>> states = Maps.toMap(WORKLOADS, Workload::states);
        Random random = new Random(1);
        int inside = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Workload workload = WORKLOADS.get(kill % WORKLOADS.size());
            Path run = Files.createDirectory(folder.resolve("run"));
            String location = newLocation(run);
            try (MapFile map = open(location)) {
                Workload.prepare(map);
            }
            int acknowledged = killDuring(workload, location, run, random);
            inside += acknowledged < Workload.STEPS ? 1 : 0;

            List<List<Object>> expected = states.get(workload);
            try (MapFile map = open(location)) {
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

    /** Where a new map can go. A subclass overrides this and the next two, to test another store. */
    protected String newLocation(Path folder) {
        return folder.resolve("map.cairn").toString();
    }

    protected MapFile open(String location) {
        return MapFile.openOrCreate(Path.of(location));
    }

    /** A program that opens the map which its second argument names, and hands it to {@link OtherProcess#write}. */
    protected Class<?> writer() {
        return OtherProcess.class;
    }

    /** The writes follow one another with no pause, so a kill at a random time lands inside one. */
    private int killDuring(Workload workload, String location, Path folder, Random random) throws IOException {
        try (OtherProcess writer = new OtherProcess(writer(), folder, "", workload.name(), location)) {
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
