package cairn.tools.village;

import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;

/** What the commands that can run until Ctrl-C share. */
abstract class VillageTask extends MapTask {
    private static final Duration CANCEL_CHECK = Duration.ofMillis(200);

    @Mixin
    final MapOptions maps = new MapOptions();

    final VillageSettings settings() {
        return new VillageSettings(maps.home(), maps.location());
    }

    /** Runs the jobs that {@code start} begins, and tells what they do on standard error, until Ctrl-C. */
    final Report keepGoing(MapFile map, Consumer<VillageJobs> start) {
        Progress untilStopped = progress("");
        try (VillageJobs jobs = new VillageJobs(map, settings(), status -> warn(status.toString()))) {
            start.accept(jobs);
            while (!untilStopped.cancelled() && !Thread.interrupted()) {
                Uninterruptibles.sleepUninterruptibly(CANCEL_CHECK);
            }
            return new Report()
                    .field("map", maps.location().toString())
                    .field("jobs", jobs.status())
                    .line("Stopped.");
        }
    }
}
