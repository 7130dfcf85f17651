package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.MapFile;
import cairn.session.MapLibrary;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.TokenStore;
import cairn.session.net.NetworkConnector;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.PracticeServer;
import cairn.testkit.world.World;
import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Many accounts of a practice server, over real sockets, recording into a map on disk. For one thread. */
final class Crowd implements AutoCloseable {
    private static final Duration FRAME = Duration.ofMillis(16);
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Scratch scratch = Scratch.create();
    private final PracticeServer server;
    private final NetworkConnector connector;
    private final MapFile map;
    private final ExecutorService background = Executors.newSingleThreadExecutor();
    private final Sessions sessions;
    private long tickNanos;

    Crowd(World world, PracticeOptions options) throws IOException {
        server = PracticeServer.start(world, options);
        connector = new NetworkConnector(server.settings());
        map = MapFile.openOrCreate(mapFile());
        TokenStore tokens = TokenStore.inMemory();
        server.accounts().forEach(account -> tokens.save(account.name(), account.token()));
        sessions = new Sessions(
                connector, Ticker.systemTicker(), tokens, new MapLibrary((genus, chrmap) -> map), background);
    }

    /** The ground of the first {@code .hmap} among the arguments, or else a generated one. */
    static World worldOf(String[] arguments) {
        return Arrays.stream(arguments)
                .filter(argument -> argument.endsWith(".hmap"))
                .findFirst()
                .map(file -> World.over(Path.of(file)))
                .orElseGet(() -> World.generated(1));
    }

    static double liveHeapMegabytes() {
        // A collection is skipped while another thread is compressing, so one reading may be far too high.
        return Math.min(Figures.liveHeap(), Figures.liveHeap()) / 1e6;
    }

    static int threads() {
        return ManagementFactory.getThreadMXBean().getThreadCount();
    }

    Sessions sessions() {
        return sessions;
    }

    MapFile map() {
        return map;
    }

    Path mapFile() {
        return scratch.resolve("map.cairn");
    }

    /** Adds accounts until this many are online and idle. */
    void growTo(int count) {
        server.accounts().subList(sessions.members().size(), count).forEach(account -> sessions.add(account.name()));
        runUntilIdle(() -> {});
    }

    void runUntilIdle(Runnable afterEachTick) {
        Stopwatch waited = Stopwatch.createStarted();
        do {
            checkState(waited.elapsed().compareTo(PATIENCE) < 0, "never idle: %s", sessions.members());
            frame();
            afterEachTick.run();
        } while (!sessions.isIdle());
    }

    void runFor(Duration time, Runnable afterEachTick) {
        for (Stopwatch run = Stopwatch.createStarted(); run.elapsed().compareTo(time) < 0; ) {
            frame();
            afterEachTick.run();
        }
    }

    /** How long the latest tick took. */
    long tickNanos() {
        return tickNanos;
    }

    @Override
    public void close() throws IOException {
        sessions.close();
        connector.close();
        server.close();
        MoreExecutors.shutdownAndAwaitTermination(background, PATIENCE);
        map.close();
        scratch.close();
    }

    /** A figure taken after a session has fallen, or the map has failed, would mislead. */
    private void frame() {
        Uninterruptibles.sleepUninterruptibly(FRAME);
        long start = System.nanoTime();
        List<SessionEvent> events = sessions.tick();
        tickNanos = System.nanoTime() - start;
        for (SessionEvent event : events) {
            boolean trouble = event instanceof SessionEvent.Left
                    || (event instanceof SessionEvent.Notice notice && notice.error())
                    || (event instanceof SessionEvent.CrewNotice told
                            && told.text().contains("lost the connection"));
            checkState(!trouble, "%s", event);
        }
    }
}
