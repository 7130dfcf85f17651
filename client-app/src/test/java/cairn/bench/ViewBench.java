package cairn.bench;

import static com.google.common.base.Preconditions.checkState;
import static org.lwjgl.opengl.GL11C.glFinish;

import cairn.app.Main;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.palette.Palette;
import cairn.render.view.WorldView;
import cairn.render.window.Window;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Scene;
import cairn.tools.JavaCommand;
import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

/**
 * How soon a map of 100,000 grids, or the given export, is on screen. Each figure is from a fresh process, and includes its
 * start. It needs OpenGL, and no display.
 */
public final class ViewBench {
    private static final int GRIDS = 100_000;
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private ViewBench() {}

    public static void main(String[] arguments) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path file = scratch.resolve("map.cairn");
            try (MapFile map = MapFile.openOrCreate(file)) {
                map.importFrom(List.of(HmapFile.at(Exports.givenOr(arguments, GRIDS, scratch))), ImportOptions.DEFAULT);
            }
            run(FirstPicture.class, Redirect.INHERIT, file.toString());
            String script = "--script=" + Files.writeString(scratch.resolve("script"), ":stats\n");
            for (String which : List.of("the first time", "again")) {
                Stopwatch watch = Stopwatch.createStarted();
                run(
                        Main.class,
                        Redirect.DISCARD,
                        "view",
                        file.toString(),
                        "--headless",
                        script,
                        "--home=" + scratch.resolve("home"));
                Figures.print(
                        "cairn view to the exact picture, " + which,
                        "%d ms",
                        watch.elapsed().toMillis());
            }
            Figures.disk("Cells kept in the home folder", scratch.resolve("home/cells"));
        }
    }

    private static void run(Class<?> main, Redirect output, String... arguments) throws IOException {
        List<String> command = JavaCommand.of(main.getName(), List.of());
        command.addAll(List.of(arguments));
        Process process =
                new ProcessBuilder(command).inheritIO().redirectOutput(output).start();
        checkState(process.onExit().join().exitValue() == 0, "%s failed", main.getSimpleName());
    }

    /** Draws a map until it is exact, and tells when a frame first had all of its cells, rough or not. */
    public static final class FirstPicture {
        private FirstPicture() {}

        public static void main(String[] arguments) {
            ExecutorService background = Executors.newCachedThreadPool();
            Semaphore news = new Semaphore(0);
            try (MapFile map = MapFile.openReadOnly(Path.of(arguments[0]));
                    Window window = Window.headless(WIDTH, HEIGHT);
                    WorldView view = new WorldView(Palette.builtIn(), background, news::release)) {
                MappedGround ground = new MappedGround(
                        map.snapshot(), map.snapshot().segments().get(0).id());
                Scene scene = new Scene(Optional.of(ground), List.of(), List.of(), List.of());
                Map<Integer, Long> firstDrawn = new HashMap<>();
                do {
                    view.update(scene, WIDTH, HEIGHT, 1);
                    if (view.needsRedraw()) {
                        window.beginFrame();
                        view.draw();
                        glFinish();
                        firstDrawn.putIfAbsent(
                                view.stats().cellsDrawn(),
                                ManagementFactory.getRuntimeMXBean().getUptime());
                    } else if (Uninterruptibles.tryAcquireUninterruptibly(news, Duration.ofMillis(15))) {
                        news.drainPermits();
                    }
                } while (!view.isComplete());
                Figures.print(
                        "A first picture of the whole map",
                        "%d ms",
                        firstDrawn.get(view.stats().cellsDrawn()));
            } finally {
                background.shutdown();
            }
        }
    }
}
