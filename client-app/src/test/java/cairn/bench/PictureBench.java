package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code render}, {@code web} and {@code search} as whole commands: {@code PictureBench [WORLD.hmap | trail | islands]}. */
public final class PictureBench {
    private static final int POLL_MILLIS = 20;
    private static final Pattern PEAK_MEMORY = Pattern.compile("VmHWM:\\s+(\\d+) kB");

    private final Scratch scratch;
    private final Path original;
    private final Path map;
    private final long grids;
    private final long gridsOfLargest;

    private PictureBench(Scratch scratch, Path export) {
        this.scratch = scratch;
        original = scratch.resolve("original.cairn");
        map = scratch.resolve("map.cairn");
        try (MapFile imported = MapFile.openOrCreate(original)) {
            MapBench.importInto(imported, export);
            grids = imported.snapshot().gridCount();
            gridsOfLargest = imported.snapshot().segments().get(0).gridCount();
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            Path export = Stream.of(arguments)
                    .flatMap(name ->
                            Enums.getIfPresent(Exports.Shape.class, Ascii.toUpperCase(name)).toJavaUtil().stream())
                    .findFirst()
                    .map(shape -> Exports.write(scratch.resolve("world.hmap"), shape, Exports.DEFAULT_GRIDS))
                    .orElseGet(() -> Exports.givenOr(arguments, Exports.DEFAULT_GRIDS, scratch));
            new PictureBench(scratch, export).measure();
        }
    }

    private void measure() throws IOException, InterruptedException {
        Path picture = scratch.resolve("map.png");
        Path site = scratch.resolve("site");
        forgetZoomCells();
        // The launcher builds on its first run.
        checkState(start("", "info").waitFor() == 0, "the launcher failed");

        time("render", gridsOfLargest, "", "render", picture.toString());
        Figures.disk("  the picture", picture);
        forgetZoomCells();
        time(
                "render --level 0, in a 128 MB heap",
                gridsOfLargest,
                "-Xmx128m",
                "render",
                picture.toString(),
                "--level=0");
        Figures.disk("  the picture", picture);
        time("web", grids, "", "web", site.toString());
        Figures.disk("  the site", site);
        time("web again", grids, "", "web", site.toString());
        changeOneGrid();
        time("web after one grid has changed", grids, "", "web", site.toString());
        time("search", grids, "", "search", "forest");
    }

    private void changeOneGrid() {
        try (MapFile file = MapFile.open(map)) {
            GridEntry old = file.snapshot()
                    .entries(file.snapshot().segments().get(0).id())
                    .get(0);
            SourceGrid changed = new SourceGrid(old.id(), 1, 0, 0, old.time() + 1, Grid.filled("gfx/tiles/dirt", 0));
            file.importFrom(
                    List.of(new InMemorySource("change", List.of(changed), List.of())),
                    ImportOptions.DEFAULT.withUpdate(true));
        }
    }

    /** A command that found them stored by the one before would look quicker than it is. */
    private void forgetZoomCells() throws IOException {
        Files.copy(original, map, StandardCopyOption.REPLACE_EXISTING);
    }

    /** CPU time and memory are the last that the system showed while the process ran. Only Linux shows the memory. */
    private void time(String what, long work, String javaOptions, String... command)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = start(javaOptions, command);
        Duration cpu = Duration.ZERO;
        Optional<String> memory = Optional.empty();
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            cpu = process.info().totalCpuDuration().orElse(cpu);
            Optional<String> peak = peakMemory(process);
            memory = peak.isPresent() ? peak : memory;
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            Figures.print(
                    "cairn map " + what,
                    "%s",
                    Files.readString(scratch.resolve("errors.txt")).strip());
            return;
        }
        Figures.print(
                "cairn map " + what,
                "%.2f s, %.0f grids a second, CPU %.2f s%s",
                seconds,
                work / seconds,
                cpu.toMillis() / 1e3,
                memory.orElse(""));
    }

    private static Optional<String> peakMemory(Process process) {
        try {
            return PEAK_MEMORY
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")))
                    .results()
                    .findFirst()
                    .map(found -> ", resident at most " + Long.parseLong(found.group(1)) * 1024 / 1_000_000 + " MB");
        } catch (IOException endedOrNotLinux) {
            return Optional.empty();
        }
    }

    private Process start(String javaOptions, String... command) throws IOException {
        List<String> line = new ArrayList<>(List.of("./cairn", "map"));
        line.addAll(List.of(command));
        line.addAll(List.of("--home=" + scratch.resolve("home"), "--map=" + map));
        ProcessBuilder builder = new ProcessBuilder(line)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(scratch.resolve("errors.txt").toFile());
        builder.environment().merge("CAIRN_OPTS", javaOptions, (given, added) -> given + " " + added);
        return builder.start();
    }
}
