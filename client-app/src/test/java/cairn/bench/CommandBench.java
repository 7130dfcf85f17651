package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Whole commands through the launcher, the start of Java included: {@code CommandBench [WORLD.hmap]}. */
public final class CommandBench {
    private static final int GRIDS = 30_000;
    private static final int RUNS = 3;

    private final Scratch scratch;
    private final double inflating;

    private CommandBench(Scratch scratch, double inflating) {
        this.scratch = scratch;
        this.inflating = inflating;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            Path world = Exports.givenOr(arguments, GRIDS, scratch);
            MapBench.inflate(world);
            CommandBench bench =
                    new CommandBench(scratch, Figures.time("inflate the file", () -> MapBench.inflate(world)));
            // The launcher builds on its first run.
            bench.run(RUNS, "import", world.toString());
            bench.time("import", "import", world.toString());
            bench.time("import again", "import", world.toString());
            bench.time("export", "export", scratch.resolve("export.hmap").toString());
            bench.time("info", "info");
            bench.time("check", "check");
        }
    }

    /** The median of a run on each of a few maps. */
    private void time(String what, String... command) throws IOException, InterruptedException {
        double[] seconds = new double[RUNS];
        for (int map = 0; map < RUNS; map++) {
            seconds[map] = run(map, command);
        }
        Arrays.sort(seconds);
        Figures.print(
                "cairn map " + what, "%.2f s, %.2f times inflating", seconds[RUNS / 2], seconds[RUNS / 2] / inflating);
    }

    @CanIgnoreReturnValue
    private double run(int map, String... command) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of("./cairn", "map"));
        line.addAll(List.of(command));
        line.addAll(List.of(
                "--home",
                scratch.resolve("home").toString(),
                "--map",
                scratch.resolve(map + ".cairn").toString()));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(line)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        checkState(process.waitFor() == 0, "%s failed", line);
        return (System.nanoTime() - start) / 1e9;
    }
}
