package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import cairn.app.Main;
import cairn.mapfile.CheckReport;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.hmap.HmapWriter;
import cairn.session.Control;
import cairn.session.Member;
import cairn.session.Order;
import cairn.session.scene.Position;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.world.World;
import cairn.testkit.world.WorldGrid;
import cairn.tools.JavaCommand;
import cairn.tools.postgres.PostgresServer;
import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;

/**
 * Sixteen accounts travel on and on, to show whether anything grows that should not. Beside them {@code follow} imports what
 * lands in an inbox and syncs the map with a village, and {@code web --watch} keeps a site current. Heaps rise at first, until
 * the caches are full; the accounts' holds their server too. Needs Linux and PostgreSQL.
 */
public final class Soak {
    private static final int ACCOUNTS = 16;
    private static final int SPEED = 10;
    private static final int SAMPLES = 20;
    private static final Duration LEG = Duration.ofSeconds(3);
    private static final int LEG_TILES = 400;

    private static final long SECONDS_BETWEEN_IMPORTS = 5;
    private static final int GRIDS_AN_IMPORT = 50;
    /** Imported rows begin further south than anyone walks. */
    private static final int FIRST_IMPORTED_ROW = 1000;

    private final Crowd crowd;
    private final World world;
    private final RandomGenerator random = new SplittableRandom(1);
    private final Map<Member, Double> headings = new HashMap<>();
    private final List<Process> commands = new ArrayList<>();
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
        try (PostgresServer postgres = new PostgresServer();
                Crowd crowd = new Crowd(world, PracticeOptions.of(ACCOUNTS).withSpeed(SPEED))) {
            Soak soak = new Soak(crowd, world);
            try {
                crowd.growTo(ACCOUNTS);
                soak.startCommands(postgres.newDatabase().toString());
                soak.run(Duration.ofSeconds(Math.round(60 * minutes)));
            } finally {
                soak.commands.forEach(Process::destroy);
                soak.commands.forEach(command -> command.onExit().join());
            }
        }
    }

    private void startCommands(String village) throws IOException {
        Process firstSync = start("sync", village);
        crowd.runFor(LEG, () -> {});
        checkState(firstSync.onExit().join().exitValue() == 0, "the first sync failed");
        commands.add(start("follow", Files.createDirectory(beside("inbox")).toString()));
        commands.add(start("web", beside("site").toString(), "--watch"));
    }

    private Process start(String... words) throws IOException {
        List<String> command = JavaCommand.of(Main.class.getName(), List.of("-XX:+UseSerialGC"));
        command.add("map");
        command.addAll(List.of(words));
        command.addAll(List.of(
                "--map", crowd.mapFile().toString(), "--home", beside("home").toString()));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(beside(words[0] + ".log").toFile())
                .start();
    }

    private Path beside(String name) {
        return crowd.mapFile().resolveSibling(name);
    }

    private void run(Duration length) {
        System.out.printf("%17s%-26s%-26s%s%n", "", "the accounts", "follow and sync", "web --watch");
        System.out.println("seconds  grids | " + (WatchedProcess.HEADING + " | ").repeat(3) + "map MB  log MB");
        Stopwatch clock = Stopwatch.createStarted();
        ScheduledExecutorService beside = Executors.newSingleThreadScheduledExecutor();
        try {
            List<Future<?>> jobs = List.of(
                    beside.scheduleAtFixedRate(
                            () -> sample(clock.elapsed()),
                            length.toMillis() / SAMPLES,
                            length.toMillis() / SAMPLES,
                            TimeUnit.MILLISECONDS),
                    beside.scheduleWithFixedDelay(this::deliverARow, 0, SECONDS_BETWEEN_IMPORTS, TimeUnit.SECONDS));
            while (clock.elapsed().compareTo(length) < 0) {
                walkALeg();
                // A repeating task ends only by failing.
                jobs.stream().filter(Future::isDone).forEach(Futures::getUnchecked);
            }
        } finally {
            MoreExecutors.shutdownAndAwaitTermination(beside, Duration.ofMinutes(2));
        }
        crowd.sessions().members().forEach(Member::stop);
        crowd.runUntilIdle(() -> {});
        CheckReport check = crowd.map().refresh().check();
        checkState(check.isClean(), "check found: %s", check.problems());
        System.out.printf(
                "check: clean; grids %d, segments %d, markers %d%n", check.grids(), check.segments(), check.markers());
    }

    private void walkALeg() {
        List<Member> members = crowd.sessions().members();
        members.stream()
                .filter(member -> member.order().state() != Order.State.WALKING)
                .forEach(this::walkOn);
        crowd.sessions().take(members.get(random.nextInt(members.size())).account());
        crowd.runFor(LEG, crowd.sessions()::scene);
    }

    /** Keeps roughly to its heading, so that there is always new ground to record. */
    private void walkOn(Member member) {
        double turn = member.order().state() == Order.State.STOPPED ? 2 : random.nextDouble(-0.5, 0.5);
        double heading = headings.getOrDefault(member, random.nextDouble(2 * Math.PI)) + turn;
        headings.put(member, heading);
        member.location().ifPresent(at -> {
            Control control = crowd.sessions().control();
            control.select(List.of(member.account()));
            control.walk(new Position(at.x() + LEG_TILES * Math.cos(heading), at.y() + LEG_TILES * Math.sin(heading)));
        });
    }

    /** A row of new grids, and the starting grid, which ties them to the walkers' segment. */
    private void deliverARow() {
        int row = FIRST_IMPORTED_ROW + imports.getAndIncrement();
        SegmentGrid home = world.starts(1).get(0).grid();
        WorldGrid ground = world.grid(home).orElseThrow();
        long time = System.currentTimeMillis();
        var block = new HmapWriter.BlockBuilder().grid(ground.id(), home, time, ground.grid());
        for (int x = 0; x < GRIDS_AN_IMPORT; x++) {
            SegmentGrid at = home.plus(x, row);
            block.grid(Exports.idAt(at), at, time, Exports.groundAt(at));
        }
        try (HmapWriter writer = HmapWriter.create(beside("inbox").resolve(row + ".hmap"))) {
            writer.append(block.build());
            writer.finish();
        }
    }

    private void sample(Duration elapsed) {
        System.out.printf(
                Locale.ROOT,
                "%7d %6d | %s | %s | %s | %6.1f  %6.1f%n",
                elapsed.toSeconds(),
                crowd.map().snapshot().gridCount(),
                new WatchedProcess(ProcessHandle.current()).usage(),
                new WatchedProcess(commands.get(0).toHandle()).usage(),
                new WatchedProcess(commands.get(1).toHandle()).usage(),
                crowd.mapFile().toFile().length() / 1e6,
                new File(crowd.mapFile() + "-wal").length() / 1e6);
    }
}
