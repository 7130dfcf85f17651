package cairn.tools.village;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static cairn.tools.village.TestWorld.walk;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.testkit.map.MapDigest;
import cairn.tools.JavaCommand;
import cairn.tools.MapMain;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.postgres.PostgresResCache;
import cairn.tools.postgres.PostgresServer;
import cairn.tools.postgres.SlowLink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each member runs {@code sync --watch} in a process of its own, through 50 ms of delay, and walks a lane beside the next
 * member's. For a whole village: {@code -Dcairn.members=20 -Dcairn.kills=3}.
 */
final class ManyMembersTest {
    private static final int MEMBERS = Integer.getInteger("cairn.members", 3);
    private static final int KILLS = Integer.getInteger("cairn.kills", 1);
    private static final int STEPS_PER_KILL = 8;

    private final List<Process> processes = new ArrayList<>();
    private final List<MapFile> maps = new ArrayList<>();
    private int steps;

    @AfterEach
    void stop() {
        processes.forEach(Process::destroyForcibly);
        processes.forEach(process -> process.onExit().join());
        maps.forEach(MapFile::close);
    }

    @Test
    @Timeout(900)
    void everyMapEndsWholeThoughTheServerIsKilled(@TempDir Path folder) throws Exception {
        try (PostgresServer server = new PostgresServer();
                SlowLink link = new SlowLink(server.port(), Duration.ofMillis(50))) {
            PostgresAddress keeper = server.newDatabase();
            PostgresResCache.openOrCreate(PostgresServer.login(keeper)).close();
            for (int i = 0; i < MEMBERS; i++) {
                join(folder.resolve("member" + i), link.to(server.newRole("member" + i, "IN ROLE members", keeper)));
            }
            for (int kill = 0; kill < KILLS; kill++) {
                walkOn(1);
                awaitAllTheGround();
                walkOn(STEPS_PER_KILL / 2);
                server.kill();
                walkOn(STEPS_PER_KILL / 2);
                server.start();
            }
            awaitAllTheGround();

            try (MapFile village = MapFile.open(PostgresResCache.open(PostgresServer.login(keeper)))) {
                assertThatMap(village.snapshot()).isConsistent();
                List<String> digest = MapDigest.of(village.snapshot());
                maps.forEach(map -> assertThatMap(map.snapshot()).isConsistent().hasDigest(digest));
            }
            processes.forEach(process -> process.toHandle().destroy());
            assertThat(processes).allMatch(process -> process.onExit().join().exitValue() == 0);
            assertThat(Files.readString(folder.resolve("member0").resolve("log")))
                    .contains("cannot reach");
        }
    }

    private void join(Path home, PostgresAddress address) throws IOException {
        Path file = Files.createDirectory(home).resolve("own.cairn");
        maps.add(MapFile.openOrCreate(file));
        List<String> command =
                JavaCommand.forTest(MapMain.class, "-Xmx64m", "-XX:+UseSerialGC", "-Djava.io.tmpdir=" + home);
        command.addAll(List.of(
                "map", "sync", address.toString(), "--watch", "--map", file.toString(), "--home", home.toString()));
        processes.add(new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log").toFile())
                .start());
    }

    private void walkOn(int count) throws InterruptedException {
        for (int end = steps + count; steps < end; steps++) {
            for (int i = 0; i < MEMBERS; i++) {
                walk(maps.get(i), steps, 2 * i);
            }
            Thread.sleep(250);
        }
    }

    private void awaitAllTheGround() throws InterruptedException {
        long all = (steps + 2L) * (2 * MEMBERS + 1);
        while (!maps.stream()
                .map(MapFile::refresh)
                .allMatch(map -> map.gridCount() == all && map.segmentCount() == 1)) {
            assertThat(processes).allMatch(Process::isAlive);
            Thread.sleep(200);
        }
    }
}
