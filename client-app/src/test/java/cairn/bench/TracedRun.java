package cairn.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * When a run of {@code ./cairn play} or {@code view} showed what, in milliseconds from the start of its process.
 *
 * @param allCells when a frame first had as many cells as the complete view, rough or not
 */
record TracedRun(long firstFrame, long allCells, long completeView) {
    static final boolean HEADLESS = System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null;
    private static final String LAUNCHER = "./cairn";
    private static final String FRAME = "frame of ";

    /** The launcher builds, and prepares for quick starts, on its first run. */
    static void prepareLauncher() throws IOException, InterruptedException {
        Process preparing = new ProcessBuilder(LAUNCHER, "--version")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        checkState(preparing.waitFor() == 0, "the launcher failed");
    }

    /** Runs until the view is complete, with its home in the scratch folder, and in a window if there is a display. */
    static TracedRun of(Scratch scratch, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = Lists.newArrayList(LAUNCHER);
        command.addAll(arguments);
        command.add("--home=" + scratch.resolve("home"));
        command.add("--script=" + Files.writeString(scratch.resolve("script"), ":stats\n"));
        command.addAll(HEADLESS ? List.of("--headless") : List.of());
        ProcessBuilder launcher = new ProcessBuilder(command).redirectErrorStream(true);
        launcher.environment().merge("CAIRN_OPTS", "-Dcairn.trace=true", (given, trace) -> given + " " + trace);

        Stopwatch sinceStart = Stopwatch.createStarted();
        Process process = launcher.start();
        Map<String, Long> saidAt = new LinkedHashMap<>();
        String lastFrame = null;
        try (BufferedReader output = process.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                saidAt.putIfAbsent(
                        line.startsWith("{") ? "stats" : line,
                        sinceStart.elapsed().toMillis());
                lastFrame = line.startsWith(FRAME) ? line : lastFrame;
            }
        }
        checkState(process.waitFor() == 0 && lastFrame != null, "no frame was drawn: %s", saidAt.keySet());
        long firstFrame = saidAt.entrySet().stream()
                .filter(said -> said.getKey().startsWith(FRAME))
                .findFirst()
                .orElseThrow()
                .getValue();
        return new TracedRun(firstFrame, saidAt.get(lastFrame), saidAt.get("stats"));
    }
}
