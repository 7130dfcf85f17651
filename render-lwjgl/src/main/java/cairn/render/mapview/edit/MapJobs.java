package cairn.render.mapview.edit;

import cairn.mapfile.Commit;
import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.SourceReport;
import cairn.mapfile.client.Sources;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.share.Sharing;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Notifier;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Imports, exports and undo: one at a time, in the background, with the strip that shows how far each has got. */
public final class MapJobs {
    private static final int HISTORY_SEARCHED = 10_000;

    private record UndoOffer(MapFile map, Commit commit) {}

    private final Workspace workspace;
    private final PendingWrites writes;
    private final Notifier notifier;
    private @Nullable Job job;
    private @Nullable UndoOffer offer;
    private int percentSeen;

    public MapJobs(Workspace workspace, PendingWrites writes) {
        this.workspace = workspace;
        this.writes = writes;
        this.notifier = workspace.notifier();
    }

    public void importInto(MapFile map, List<Path> paths, boolean update) {
        start(
                "Importing",
                progress -> map.importFrom(
                        paths.stream()
                                .flatMap(path -> Sources.at(path).stream())
                                .toList(),
                        ImportOptions.DEFAULT.withUpdate(update).withProgress(progress)),
                this::report);
    }

    public void export(MapFile map, Path file, boolean withoutOwnMarkers) {
        Sharing sharing = withoutOwnMarkers ? Sharing.EVERYTHING.withoutOwnMarkers() : Sharing.EVERYTHING;
        start(
                "Exporting",
                progress -> {
                    MapSnapshot snapshot = map.snapshot();
                    return snapshot.exportTo(
                            file, sharing.applyTo(snapshot).restrict(ExportOptions.ALL.withProgress(progress)));
                },
                report -> report(report, file));
    }

    /** Asks the player before taking back the newest import or join. */
    public void offerUndo(MapFile map) {
        workspace
                .tasks()
                .run(
                        () -> newestUndoable(map),
                        found -> found.ifPresentOrElse(
                                commit -> offer = new UndoOffer(map, commit),
                                () -> notifier.notice("There is no import or join to undo.")),
                        notifier::failed);
    }

    private void undo(UndoOffer agreed) {
        start(
                "Undoing",
                progress -> {
                    if (!newestUndoable(agreed.map()).equals(Optional.of(agreed.commit()))) {
                        throw new MapException("The map has changed meanwhile, so nothing was undone.");
                    }
                    progress.advance(0);
                    return agreed.map().undo();
                },
                commit -> notifier.notice("Undone: " + commit.description() + "."));
    }

    private static Optional<Commit> newestUndoable(MapFile map) {
        return map.snapshot().history(HISTORY_SEARCHED).stream()
                .filter(commit -> commit.kind().isUndoable() && !commit.undone())
                .findFirst();
    }

    /** Returns whether there was a question to drop. */
    public boolean withdrawOffer() {
        boolean offered = offer != null;
        offer = null;
        return offered;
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

    /** Draws the running job or the open question, and returns whether there is one. */
    public boolean draw(Ui ui, Box box) {
        StripLayout strip = new StripLayout(box, Theme.GAP);
        UndoOffer asked = offer;
        if (job != null) {
            ui.button(strip.right(80), "Cancel", this::cancel);
            ui.label(
                    strip.left(130),
                    job.cancelled ? "Cancelling…" : job.title + " " + job.percent + "%",
                    Font.BODY,
                    Theme.TEXT);
            ui.progress(strip.rest().inset(0, box.height() / 2 - 3), job.percent / 100.0);
        } else if (asked != null) {
            ui.mainButton(strip.right(80), "Undo it", () -> undo(asked));
            ui.button(strip.right(80), "Keep it", this::withdrawOffer);
            ui.label(
                    strip.rest(),
                    "Take back " + Text.quoted(asked.commit().description()) + "?",
                    Font.BODY,
                    Theme.TEXT);
        }
        return job != null || asked != null;
    }

    private <T> void start(String title, Function<Progress, T> work, Consumer<T> onSuccess) {
        if (job != null) {
            notifier.warn(job.title + " is still under way. Wait for it, or cancel it.");
            return;
        }
        Job started = new Job(title);
        job = started;
        offer = null;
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

    private void report(ImportReport report) {
        for (SourceReport source : report.sources()) {
            if (source.couldRefresh() > 0) {
                notifier.notice(source.name() + " is newer on " + Counts.grouped(source.couldRefresh(), "grid")
                        + ". To take those, import it with “Also replace ground”.");
            }
            if (source.unrelated()) {
                notifier.warn(source.name() + " shares no ground with this map. If it is of another world, undo it.");
            }
            source.leftOutCounts()
                    .forEach((reason, count) -> notifier.warn(source.name() + ": left out "
                            + Counts.grouped(count, "record") + " (" + reason.explanation() + ")."));
        }
        // Last, so that no number of remarks pushes it off the screen.
        String refreshed =
                report.refreshed() > 0 ? ", and refreshed " + Counts.grouped(report.refreshed(), "grid") : "";
        notifier.notice(
                report.changed()
                        ? "Imported " + amount(report.added(), report.markersAdded()) + refreshed + "."
                        : "Nothing new to import.");
    }

    private void report(ExportReport report, Path file) {
        notifier.notice("Exported " + amount(report.grids(), report.markers()) + " to " + file + ".");
        if (!report.damaged().isEmpty()) {
            notifier.warn("Left out " + Counts.grouped(report.damaged().size(), "damaged grid") + ".");
        }
        if (report.markersWithoutGround() > 0) {
            notifier.warn("Left out " + Counts.grouped(report.markersWithoutGround(), "marker")
                    + " whose ground the map no longer has.");
        }
    }

    private static String amount(int grids, int markers) {
        return Counts.grouped(grids, "grid") + " and " + Counts.grouped(markers, "marker");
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
