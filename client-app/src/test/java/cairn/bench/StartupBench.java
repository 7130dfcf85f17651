package cairn.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Times {@code ./cairn play} from the start of its process to its first frame, and to a complete view with all three
 * characters on the map. It opens a window if there is a display. An optional argument is a {@code .hmap} to play on.
 */
public final class StartupBench {
    private static final String LAUNCHER = "./cairn";
    private static final int RUNS = 5;

    private record Timing(long firstFrame, long completeView) {}

    private StartupBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Scratch folder = Scratch.create()) {
            boolean headless = System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null;
            List<String> command = Lists.newArrayList(
                    LAUNCHER,
                    "play",
                    "--home=" + folder.resolve("home"),
                    "--script=" + Files.writeString(folder.resolve("script"), ":stats\n"));
            command.addAll(headless ? List.of("--headless") : List.of());
            command.addAll(args.length > 0 ? List.of("--world=" + args[0]) : List.of());

            // The launcher builds, and prepares for quick starts, on its first run.
            Process preparing = new ProcessBuilder(LAUNCHER, "--version")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            checkState(preparing.waitFor() == 0, "the launcher failed");

            String kind = headless ? "headless" : "in a window";
            report("first start in a new home, " + kind, List.of(time(command)));
            List<Timing> later = new ArrayList<>();
            for (int run = 0; run < RUNS; run++) {
                later.add(time(command));
            }
            report("later starts, median of " + RUNS, later);
        }
    }

    private static Timing time(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder launcher = new ProcessBuilder(command).redirectErrorStream(true);
        launcher.environment().merge("CAIRN_OPTS", "-Dcairn.trace=true", (given, trace) -> given + " " + trace);
        Stopwatch sinceStart = Stopwatch.createStarted();
        Process process = launcher.start();
        Map<String, Long> saidAt = new LinkedHashMap<>();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            output.lines()
                    .forEach(line -> saidAt.put(
                            line.startsWith("{") ? "stats" : line,
                            sinceStart.elapsed().toMillis()));
        }
        checkState(
                process.waitFor() == 0 && saidAt.containsKey("first frame"), "no frame was drawn: %s", saidAt.keySet());
        return new Timing(saidAt.get("first frame"), saidAt.get("stats"));
    }

    private static void report(String label, List<Timing> runs) {
        Figures.print(
                label,
                "first frame after %.0f ms, complete view after %.0f ms",
                Quantiles.median().compute(Lists.transform(runs, Timing::firstFrame)),
                Quantiles.median().compute(Lists.transform(runs, Timing::completeView)));
    }
}
