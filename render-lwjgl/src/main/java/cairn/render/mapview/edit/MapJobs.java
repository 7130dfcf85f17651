package cairn.render.mapview.edit;

import cairn.mapfile.Progress;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Notifier;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Long jobs on a map, such as an import: one at a time, in the background, with a strip that shows the progress. */
public final class MapJobs {
    private final Workspace workspace;
    private final PendingWrites writes;
    private final Notifier notifier;
    private @Nullable Job job;
    private int percentSeen;

    public MapJobs(Workspace workspace, PendingWrites writes) {
        this.workspace = workspace;
        this.writes = writes;
        this.notifier = workspace.notifier();
    }

    public void cancel() {
        if (job != null) {
            job.cancelled = true;
        }
    }

    public boolean isBusy() {
        return job != null;
    }

    /** Whether the job has got further since this was last asked. */
    public boolean hasProgressed() {
        int before = percentSeen;
        percentSeen = job == null ? 0 : job.percent;
        return percentSeen != before;
    }

    /** Draws the running job, and returns whether there is one. */
    @CanIgnoreReturnValue
    public boolean draw(Ui ui, Box box) {
        if (job == null) {
            return false;
        }
        StripLayout strip = new StripLayout(box, Theme.GAP);
        ui.button(strip.right(80), "Cancel", this::cancel);
        ui.label(
                strip.left(130),
                job.cancelled ? "Cancelling…" : job.title + " " + job.percent + "%",
                Font.BODY,
                Theme.TEXT);
        ui.progress(strip.rest().inset(0, box.height() / 2 - 3), job.percent / 100.0);
        return true;
    }

    <T> void start(String title, Function<Progress, T> work, Consumer<T> onSuccess) {
        if (job != null) {
            notifier.warn(job.title + " is still under way. Wait for it, or cancel it.");
            return;
        }
        Job started = new Job(title);
        job = started;
        writes.run(
                () -> work.apply(started),
                outcome -> {
                    job = null;
                    onSuccess.accept(outcome);
                },
                failure -> {
                    job = null;
                    if (failure instanceof CancellationException) {
                        notifier.notice("Cancelled. Nothing was changed.");
                    } else {
                        notifier.failed(failure);
                    }
                });
    }

    /** Shared with the thread that does the work. */
    private final class Job implements Progress {
        final String title;
        volatile int percent;
        volatile boolean cancelled;

        Job(String title) {
            this.title = title;
        }

        @Override
        public void report(double fraction) {
            int reached = (int) (fraction * 100);
            if (reached != percent) {
                percent = reached;
                workspace.tasks().wake();
            }
        }

        @Override
        public boolean cancelled() {
            return cancelled;
        }
    }
}
