package cairn.bench;

import static org.lwjgl.opengl.GL33C.*;

import cairn.app.addon.Addons;
import cairn.app.screen.Display;
import cairn.app.screen.Screen;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.render.camera.CameraMode;
import cairn.render.camera.CameraRig;
import cairn.render.mapview.edit.ImportExport;
import cairn.render.panel.Hud;
import cairn.render.panel.login.ServerInfo;
import cairn.render.ui.Canvas;
import cairn.render.ui.NanoCanvas;
import cairn.render.ui.Notifier;
import cairn.render.view.ViewStats;
import cairn.render.view.WorldView;
import cairn.render.window.Window;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.world.World;
import cairn.testkit.world.WorldGrid;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;

/**
 * What a frame costs the UI thread while the camera sweeps a map of 100,000 grids, or the given export, with eight accounts
 * online and walking. It needs OpenGL, and no display.
 *
 * <p>The thread's own work is the sessions' tick, the scene, the view, the bundled addon, the labels and the panels. Submitting the frame to
 * OpenGL is timed apart. The driver is told to skip the drawing itself, which without a GPU would take the processors from
 * all else.
 */
public final class FrameBench {
    private static final int GRIDS = 100_000;
    private static final int GRIDS_ADDED = 100_000;
    private static final int ACCOUNTS = 8;
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final Duration SWEEP = Duration.ofSeconds(15);
    private static final double FRAME_SECONDS = 1 / 60.0;
    private static final int FRAMES_A_ZOOM = 600;
    private static final int FRAMES_A_WALK = 200;
    private static final double CLOSEST_SPAN = 20;

    /** This near the characters the map holds the world's own grids, so that they find themselves on it. */
    private static final int TRUE_GRIDS = 6;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Crowd crowd;
    private final Screen screen;
    private final Canvas canvas;
    private final Addons addons;
    private final List<Long> own = new ArrayList<>();
    private final List<Long> ownCpu = new ArrayList<>();
    private final List<Long> view = new ArrayList<>();
    private final List<Long> submitting = new ArrayList<>();
    private final List<ViewStats> stats = new ArrayList<>();
    private long lastCpu;
    private int frame;

    private FrameBench(Crowd crowd, Screen screen, Canvas canvas, Addons addons) {
        this.crowd = crowd;
        this.screen = screen;
        this.canvas = canvas;
        this.addons = addons;
    }

    public static void main(String[] arguments) throws IOException {
        World world = Crowd.worldOf(arguments);
        ExecutorService background = Executors.newCachedThreadPool();
        ServerInfo notes = new ServerInfo("Practice world", "", false, allowed -> {});
        try (Crowd crowd = new Crowd(world, PracticeOptions.of(ACCOUNTS));
                Window window = Window.headless(WIDTH, HEIGHT);
                NanoCanvas canvas = NanoCanvas.create();
                Screen screen = new Screen(
                        Display.headless(),
                        Resources.none(),
                        Palette.builtIn(),
                        background,
                        setup -> Hud.playing(setup, crowd.sessions(), notes));
                Addons addons = new Addons(
                        crowd.mapFile().resolveSibling("addons"),
                        crowd.sessions(),
                        screen,
                        new Notifier() {
                            @Override
                            public void notice(String text) {}

                            @Override
                            public void warn(String text) {
                                fail(text);
                            }
                        },
                        sound -> {},
                        background)) {
            MapSource ground = arguments.length > 0 ? HmapFile.at(Path.of(arguments[0])) : square(world, GRIDS);
            crowd.map().importFrom(List.of(ground), ImportOptions.DEFAULT);
            crowd.growTo(ACCOUNTS);
            window.beginFrame();
            skipAllDrawCalls();
            new FrameBench(crowd, screen, canvas, addons).run(square(world, GRIDS + GRIDS_ADDED));
        } finally {
            background.shutdown();
        }
    }

    /** A figure taken with the addon switched off would mislead. */
    private static void fail(String problem) {
        throw new IllegalStateException(problem);
    }

    /** Makes them depend on a query that counted no pixels. Uploads still happen. */
    private static void skipAllDrawCalls() {
        int query = glGenQueries();
        glBeginQuery(GL_SAMPLES_PASSED, query);
        glEndQuery(GL_SAMPLES_PASSED);
        glBeginConditionalRender(query, GL_QUERY_WAIT);
    }

    private void run(MapSource more) {
        MappedGround ground = crowd.sessions().scene().map().orElseThrow();
        Segment segment = ground.snapshot().segment(ground.segment()).orElseThrow();
        double whole =
                Grid.SIDE * Math.max(segment.bounds().width(), segment.bounds().height());
        Figures.print(
                "Grids under the camera",
                "%d, with %d markers",
                segment.gridCount(),
                ground.snapshot().markerCount());
        camera().setMode(CameraMode.RTS);
        Figures.time("First view of the whole map, cold", () -> {
            camera().frame(whole);
            runUntil(screen.world()::isComplete, () -> drawFrame(System.nanoTime()));
        });
        crowd.runFor(SWEEP, () -> sweep(whole));

        measure("Sweep", () -> crowd.runFor(SWEEP, () -> sweep(whole)));
        measure("During an import", () -> {
            CompletableFuture<?> importing =
                    CompletableFuture.runAsync(() -> crowd.map().importFrom(List.of(more), ImportExport.BESIDE_PLAY));
            runUntil(importing::isDone, () -> sweep(whole));
            importing.join();
        });
        measure("Catching up with it", () -> crowd.runFor(SWEEP.dividedBy(2), () -> sweep(whole)));
    }

    private void runUntil(BooleanSupplier done, Runnable eachFrame) {
        do {
            crowd.runFor(Duration.ofMillis(100), eachFrame);
        } while (!done.getAsBoolean());
    }

    private void measure(String what, Runnable frames) {
        List.of(own, ownCpu, view, submitting, stats).forEach(List::clear);
        long uploaded = screen.world().stats().cellBytesUploaded();
        lastCpu = threads.getCurrentThreadCpuTime();
        frames.run();
        Figures.spread(what + ": own work a frame", Longs.toArray(own));
        Figures.spread(what + ": the same, in CPU time", Longs.toArray(ownCpu));
        Figures.spread(what + ": of that, the view and the addon", Longs.toArray(view));
        Figures.spread(what + ": submitting to OpenGL", Longs.toArray(submitting));
        Figures.print(
                what + ": most in a frame",
                "%d cells drawn, %d triangles, %d draw calls, %.0f MB resident; %.0f MB uploaded in all",
                most(ViewStats::cellsDrawn),
                most(ViewStats::triangles),
                most(ViewStats::drawCalls),
                most(ViewStats::cellBytesResident) / 1e6,
                (screen.world().stats().cellBytesUploaded() - uploaded) / 1e6);
    }

    private long most(ToLongFunction<ViewStats> figure) {
        return stats.stream().mapToLong(figure).max().orElseThrow();
    }

    /** From the characters out to the whole map and back, turning all the while, and farther afield the higher it is. */
    private void sweep(double whole) {
        long start = System.nanoTime();
        frame++;
        double height = 0.5 - 0.5 * Math.cos(2 * Math.PI * frame / FRAMES_A_ZOOM);
        double span = CLOSEST_SPAN * Math.pow(whole / CLOSEST_SPAN, height);
        double afield = Math.min(4 * (span - CLOSEST_SPAN), 0.4 * whole);
        double bearing = frame / 170.0;
        Position home = crowd.sessions().scene().onScreen().orElseThrow().at();
        camera().focus(home.plus(new Position(afield * Math.cos(bearing), afield * Math.sin(bearing))));
        camera().frame(span);
        camera().turn(0.01);
        if (frame % FRAMES_A_WALK == 1) {
            crowd.sessions().control().selectAll();
            crowd.sessions().control().walkBy((int) (40 * Math.cos(bearing)), (int) (40 * Math.sin(bearing)));
        }
        drawFrame(start);
    }

    /** As the client's own screen draws one, but with a clock around each part. */
    private void drawFrame(long start) {
        WorldView world = screen.world();
        Hud hud = screen.hud();
        hud.update(List.of());
        Scene scene = hud.scene();
        long viewStart = System.nanoTime();
        world.update(scene, WIDTH, HEIGHT, FRAME_SECONDS);
        addons.tick(List.of(), FRAME_SECONDS);
        canvas.begin(WIDTH, HEIGHT, 1);
        addons.draw(canvas);
        world.drawLabels(canvas, hud.markerSymbols(), true, true);
        view.add(System.nanoTime() - viewStart);
        hud.draw(canvas);
        long ready = System.nanoTime();
        ownCpu.add(threads.getCurrentThreadCpuTime() - lastCpu);
        own.add(crowd.tickNanos() + ready - start);

        world.draw();
        canvas.end();
        submitting.add(System.nanoTime() - ready);
        stats.add(world.stats());
        lastCpu = threads.getCurrentThreadCpuTime();
    }

    private CameraRig camera() {
        return screen.world().camera();
    }

    /** A square of that many grids around the characters, with a marker on every tenth. */
    private static MapSource square(World world, int grids) {
        SegmentGrid start = world.starts(1).get(0).grid();
        return new MapSource() {
            @Override
            public String name() {
                return grids + " grids";
            }

            @Override
            public void read(Sink sink) {
                for (int i = 0; i < grids; i++) {
                    SegmentGrid offset = Exports.Shape.SQUARE.coordinate(i, grids);
                    SegmentGrid at = start.plus(offset.x(), offset.y());
                    boolean near = Math.max(Math.abs(offset.x()), Math.abs(offset.y())) <= TRUE_GRIDS;
                    WorldGrid grid = (near ? world.grid(at) : Optional.<WorldGrid>empty())
                            .orElseGet(() -> new WorldGrid(Exports.idAt(at), Exports.groundAt(at), List.of()));
                    sink.grid(new SourceGrid(grid.id(), 1, at.x(), at.y(), 1, grid.grid()));
                    if (grid.id().value() % 10 == 0) {
                        SegmentTile tile = at.corner().plus(Grid.SIDE / 3, Grid.SIDE / 2);
                        sink.marker(new SourceMarker(
                                1, tile.x(), tile.y(), "Camp " + at.x(), new MarkerStyle.Flag(-1, true)));
                    }
                }
            }
        };
    }
}
