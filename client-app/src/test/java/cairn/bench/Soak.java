package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.CheckReport;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.internal.hmap.HmapWriter;
import cairn.session.Control;
import cairn.session.Member;
import cairn.session.scene.Position;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.world.World;
import cairn.testkit.world.WorldGrid;
import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import com.sun.management.UnixOperatingSystemMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;

/**
 * Sixteen accounts walk on and on while imports run beside them, to show whether anything grows that should not. The heap
 * holds the server too, and rises at first, until its cache of ground and the map's caches are full.
 */
public final class Soak {
    private static final int ACCOUNTS = 16;
    private static final int SPEED = 10;
    private static final int SAMPLES = 20;
    private static final Duration LEG = Duration.ofSeconds(3);
    private static final int LEG_TILES = 140;

    private static final long SECONDS_BETWEEN_IMPORTS = 5;
    private static final int GRIDS_AN_IMPORT = 200;
    /** Imported rows begin further south than anyone walks. */
    private static final int FIRST_IMPORTED_ROW = 10_000;

    private final Crowd crowd;
    private final World world;
    private final RandomGenerator random = new SplittableRandom(1);
    private final Map<Member, Double> headings = new HashMap<>();
    private final AtomicInteger imports = new AtomicInteger();

    private Soak(Crowd crowd, World world) {
        this.crowd = crowd;
        this.world = world;
    }

    /** Takes the minutes to run for, by default 1, and an optional {@code .hmap} to walk on. */
    public static void main(String[] arguments) throws IOException {
        double minutes = Arrays.stream(arguments)
                .filter(argument -> !argument.endsWith(".hmap"))
                .mapToDouble(Double::parseDouble)
                .findFirst()
                .orElse(1);
        World world = Crowd.worldOf(arguments);
        try (Crowd crowd = new Crowd(world, PracticeOptions.of(ACCOUNTS).withSpeed(SPEED))) {
            new Soak(crowd, world).run(Duration.ofSeconds(Math.round(60 * minutes)));
        }
    }

    private void run(Duration length) {
        crowd.growTo(ACCOUNTS);
        System.out.println("seconds  heap MB  threads  handles  log MB   grids  imports");
        Stopwatch clock = Stopwatch.createStarted();
        // One thread for both, because an import's native calls can keep the collector from running.
        ScheduledExecutorService beside = Executors.newSingleThreadScheduledExecutor();
        try {
            List<Future<?>> jobs = List.of(
                    beside.scheduleAtFixedRate(
                            () -> sample(clock.elapsed()), 0, length.toMillis() / SAMPLES, TimeUnit.MILLISECONDS),
                    beside.scheduleWithFixedDelay(this::importARow, 0, SECONDS_BETWEEN_IMPORTS, TimeUnit.SECONDS));
            while (clock.elapsed().compareTo(length) < 0) {
                walkALeg();
                // A repeating task ends only by failing.
                jobs.stream().filter(Future::isDone).forEach(Futures::getUnchecked);
            }
        } finally {
            MoreExecutors.shutdownAndAwaitTermination(beside, Duration.ofMinutes(2));
        }
        crowd.runUntilIdle(() -> {});
        CheckReport check = crowd.map().refresh().check();
        checkState(check.isClean(), "check found: %s", check.problems());
        System.out.printf(
                "check: clean; grids %d, segments %d, markers %d%n", check.grids(), check.segments(), check.markers());
    }

    private void walkALeg() {
        List<Member> members = crowd.sessions().members();
        members.forEach(this::walkOn);
        crowd.sessions().take(members.get(random.nextInt(members.size())).account());
        crowd.runFor(LEG, crowd.sessions()::scene);
    }

    /** Keeps roughly to its heading, so that there is always new ground to record. */
    private void walkOn(Member member) {
        double heading = headings.getOrDefault(member, random.nextDouble(2 * Math.PI)) + random.nextDouble(-0.5, 0.5);
        headings.put(member, heading);
        member.location().ifPresent(at -> {
            Control control = crowd.sessions().control();
            control.select(List.of(member.account()));
            control.walk(new Position(at.x() + LEG_TILES * Math.cos(heading), at.y() + LEG_TILES * Math.sin(heading)));
        });
    }

    /** Every other import opens the file for itself, as another process would. */
    private void importARow() {
        List<HmapFile> sources = List.of(HmapFile.at(writeRow(FIRST_IMPORTED_ROW + imports.get())));
        if (imports.get() % 2 == 0) {
            crowd.map().importFrom(sources, ImportOptions.DEFAULT);
        } else {
            try (MapFile other = MapFile.open(crowd.mapFile())) {
                other.importFrom(sources, ImportOptions.DEFAULT);
            }
        }
        imports.incrementAndGet();
    }

    /** A row of new grids, and the starting grid, which ties them to the walkers' segment. */
    private Path writeRow(int row) {
        SegmentGrid home = world.starts(1).get(0).grid();
        WorldGrid ground = world.grid(home).orElseThrow();
        long time = System.currentTimeMillis();
        var block = new HmapWriter.BlockBuilder().grid(ground.id(), home, time, ground.grid());
        for (int x = 0; x < GRIDS_AN_IMPORT; x++) {
            SegmentGrid at = home.plus(x, row);
            block.grid(Exports.idAt(at), at, time, Exports.groundAt(at));
        }
        Path file = crowd.mapFile().resolveSibling("row.hmap");
        try (HmapWriter writer = HmapWriter.create(file)) {
            writer.append(block.build());
            writer.finish();
        }
        return file;
    }

    private void sample(Duration elapsed) {
        System.out.printf(
                "%7d  %7.1f  %7d  %7s  %6.1f  %6d  %7d%n",
                elapsed.toSeconds(),
                Crowd.liveHeapMegabytes(),
                Crowd.threads(),
                ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                        ? unix.getOpenFileDescriptorCount()
                        : "unknown",
                new File(crowd.mapFile() + "-wal").length() / 1e6,
                crowd.map().snapshot().gridCount(),
                imports.get());
    }
}
