package cairn.bench;

import static cairn.testkit.client.ClientRecords.MAP_IDENTITY;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SessionGrid;
import cairn.testkit.client.ClientRecords;
import cairn.testkit.client.ClientRecords.Cell;
import cairn.testkit.world.World;
import cairn.tools.Cli;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.postgres.PostgresServer;
import cairn.tools.postgres.SlowLink;
import cairn.tools.village.TestWorld;
import com.google.common.collect.ObjectArrays;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Syncing through 50 ms of round trip, and following a large cache: {@code VillageBench sync [GRIDS]} and
 * {@code VillageBench follow [FILES]}. The commands run in this process, and the server is one of its own.
 */
public final class VillageBench {
    private static final Duration ROUND_TRIP = Duration.ofMillis(50);
    private static final Duration IDLE = Duration.ofSeconds(20);
    private static final int STEPS = 10;

    private VillageBench() {}

    public static void main(String[] arguments) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            boolean follows = arguments.length > 0 && arguments[0].equals("follow");
            int size =
                    arguments.length > 1 ? Integer.parseInt(arguments[1]) : follows ? 200_000 : Exports.DEFAULT_GRIDS;
            if (follows) {
                follow(scratch, size);
            } else {
                sync(scratch, size);
            }
        }
    }

    private static void sync(Scratch scratch, int grids) throws IOException {
        Path world = Exports.write(scratch.resolve("world.hmap"), Exports.Shape.SQUARE, grids);
        Cli ann = Cli.in(scratch.resolve("ann"));
        Cli bob = Cli.in(scratch.resolve("bob"));
        try (PostgresServer server = new PostgresServer();
                SlowLink link = new SlowLink(server.port(), ROUND_TRIP)) {
            PostgresAddress keeper = server.newDatabase();
            PostgresAddress member = server.newRole("bob", "IN ROLE members", keeper);
            double importing =
                    Figures.time("import", () -> ann.run("map", "import", world).succeeded());
            ann.run("map", "markers", "share", "--all").succeeded();
            time("first sync, sending", ann, link, importing, "sync", link.to(keeper));
            time("first sync, receiving", bob, link, importing, "sync", link.to(member));
            time("sync with nothing new", ann, link, importing, "sync");
            time("check of the village's map", ann, link, importing, "check", "--map", link.to(keeper));

            try (MapFile walker = MapFile.open(ann.defaultMap());
                    MapFile other = MapFile.open(bob.defaultMap())) {
                int edge = Exports.Shape.SQUARE.coordinate(0, grids).x();
                walk(walker, edge);
                time("sync of one step, sending", ann, link, importing, "sync");
                time("sync of one step, receiving", bob, link, importing, "sync");
                List<Thread> watching = List.of(start(ann, "sync", "--watch"), start(bob, "sync", "--watch"));
                Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(2));
                Figures.each("a step reaches another member", STEPS, step -> {
                    walk(walker, edge - step - 1);
                    await(other, Exports.idAt(new SegmentGrid(World.SURFACE, edge - step - 2, 0)));
                });
                watching.forEach(VillageBench::stop);
            }
        }
    }

    private static void time(String what, Cli member, SlowLink link, double importing, Object... command) {
        link.roundTrips();
        double seconds = Figures.time(what, () -> run(member, command));
        Figures.print(
                "", "%.1f times the import, %d round trips with connecting", seconds / importing, link.roundTrips());
    }

    private static void walk(MapFile map, int x) {
        map.record(TestWorld.around(x, 0).map(VillageBench::live).toList(), tileset -> false, true);
    }

    private static LiveGrid live(SessionGrid at) {
        SegmentGrid inWorld = new SegmentGrid(World.SURFACE, at.x(), at.y());
        return new LiveGrid(at, Exports.idAt(inWorld), Exports.groundAt(inWorld));
    }

    /** A tenth of the files are grids, a tenth their info, and the rest stand for zoom cells and resources. */
    private static void follow(Scratch scratch, int files) throws IOException {
        int grids = files / 10;
        Path cache = scratch.resolve("cache");
        ClientRecords records = new ClientRecords("map/world/").index(List.of(1L));
        records.explored(
                1, IntStream.range(0, grids).mapToObj(VillageBench::cell).toArray(Cell[]::new));
        IntStream.range(2 * grids, files).forEach(i -> records.put("zgrid-1-1-0-" + i, new byte[0]));
        records.writeCache(cache, MAP_IDENTITY);

        Cli player = Cli.in(scratch.resolve("player"));
        try (MapFile map = MapFile.openOrCreate(player.defaultMap())) {
            Thread following = start(player, "follow", cache);
            Figures.time("first reading of " + files + " files", () -> await(map, new GridId(grids)));
            long[] nanos = new long[STEPS];
            for (int step = 0; step < STEPS; step++) {
                new ClientRecords("map/world/").explored(1, cell(grids + step)).writeCache(cache, MAP_IDENTITY);
                long start = System.nanoTime();
                await(map, new GridId(grids + step + 1L));
                nanos[step] = System.nanoTime() - start;
            }
            Figures.spread("a new grid is noticed", nanos);
            Figures.time("idle", () -> Uninterruptibles.sleepUninterruptibly(IDLE));
            stop(following);
        }
    }

    private static Cell cell(int index) {
        return new Cell(index + 1L, index % 100, index / 100);
    }

    private static void await(MapFile map, GridId grid) {
        while (map.refresh().locate(grid).isEmpty()) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
        }
    }

    private static void run(Cli member, Object... command) {
        member.run(ObjectArrays.concat("map", command)).succeeded();
    }

    private static Thread start(Cli member, Object... command) {
        Thread thread = new Thread(() -> run(member, command));
        thread.start();
        return thread;
    }

    private static void stop(Thread command) {
        command.interrupt();
        Uninterruptibles.joinUninterruptibly(command);
    }
}
