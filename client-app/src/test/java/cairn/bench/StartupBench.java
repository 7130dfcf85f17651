package cairn.bench;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Times {@code ./cairn play} from the start of its process to its first frame, and to a complete view with all three
 * characters on the map. It opens a window if there is a display. An optional argument is a {@code .hmap} to play on.
 */
public final class StartupBench {

    private static final int RUNS = 5;

    private StartupBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Scratch folder = Scratch.create()) {
            TracedRun.prepareLauncher();
            List<String> play = args.length > 0 ? List.of("play", "--world=" + args[0]) : List.of("play");
            String kind = TracedRun.HEADLESS ? "headless" : "in a window";
            report("first start in a new home, " + kind, List.of(TracedRun.of(folder, play)));
            List<TracedRun> later = new ArrayList<>();
            for (int run = 0; run < RUNS; run++) {
                later.add(TracedRun.of(folder, play));
            }
            report("later starts, median of " + RUNS, later);
        }
    }

    private static void report(String label, List<TracedRun> runs) {
        Figures.print(
                label,
                "first frame after %.0f ms, complete view after %.0f ms",
                Quantiles.median().compute(Lists.transform(runs, TracedRun::firstFrame)),
                Quantiles.median().compute(Lists.transform(runs, TracedRun::completeView)));
    }
}
