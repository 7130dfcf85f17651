package cairn.tools.web;

import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.Counts;
import cairn.tools.cli.Failure;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Updates a site whenever its map has changed, in this process or another. A failed update is tried again. */
public final class SiteWatcher {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final int POLLS_BETWEEN_UPDATES = 10;

    private final MapFile map;
    private final Function<Progress, WebSite.Result> update;
    private final Consumer<String> messages;
    private WebSite.Result latest;
    private @Nullable String trouble;

    public SiteWatcher(
            MapFile map, WebSite.Result first, Function<Progress, WebSite.Result> update, Consumer<String> messages) {
        this.map = map;
        this.latest = first;
        this.update = update;
        this.messages = messages;
    }

    /** Blocks, and returns the result of the last update that finished. */
    public WebSite.Result runUntil(BooleanSupplier stopped) {
        Progress progress = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean cancelled() {
                return stopped.getAsBoolean();
            }
        };
        for (long polls = 1; !stopped.getAsBoolean(); polls++) {
            Uninterruptibles.sleepUninterruptibly(POLL);
            if (polls % POLLS_BETWEEN_UPDATES == 0) {
                catchUp(progress);
            }
        }
        return latest;
    }

    private void catchUp(Progress progress) {
        try {
            if (map.refresh().revision() != latest.revision()) {
                WebSite.Result before = latest;
                latest = update.apply(progress);
                if (trouble != null
                        || latest.tilesWritten() + latest.tilesRemoved() > 0
                        || latest.markers() != before.markers()) {
                    messages.accept("updated: " + Counts.plain(latest.grids(), "grid") + ", "
                            + Counts.plain(latest.markers(), "marker"));
                }
            }
            trouble = null;
        } catch (CancellationException e) {
            // The next run finishes what this one began.
        } catch (MapException | Failure e) {
            if (!Objects.equals(trouble, e.getMessage())) {
                messages.accept("the site is not current: " + e.getMessage());
            }
            trouble = e.getMessage();
        }
    }
}
