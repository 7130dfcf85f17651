package cairn.session.internal.recording;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.internal.parallel.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Does one map's slow work for all the members that share it, off the tick thread and one batch at a time.
 *
 * <p>A batch records what is new, and then proves every member against one snapshot. The tick takes up that snapshot
 * and its proofs together. So bases always agree with each other and with the ground that is drawn, and none flickers
 * while an index page loads.
 */
final class MapWorker {
    /** How often to look for another process's commits. */
    private static final long REFRESH_EVERY = SECONDS.toNanos(1);

    /** One member's part in a batch. The background thread only carries {@code member} and {@code ground} along. */
    record Report(
            BaseTracker member,
            LiveGround ground,
            List<LiveGrid> grids,
            List<LiveGrid> unrecorded,
            List<MapNote> notes) {}

    /** The outcome of a report. {@code trouble} is an error message for the player. */
    record Result(Report report, Optional<BaseProof> proof, Optional<String> trouble) {}

    private record Batch(MapSnapshot snapshot, List<Result> results) {}

    private final MapFile map;
    private final RecordingQueue queue;
    private final Executor background;
    private final List<BaseTracker> members = new ArrayList<>();
    private final List<Report> finalReports = new ArrayList<>();

    private MapSnapshot snapshot;
    private @Nullable CompletableFuture<Batch> underWay;
    private long nextRefresh;
    /** Why the last refresh failed, if it did. Used only by the background thread. */
    private Optional<String> unreadable = Optional.empty();

    MapWorker(MapFile map, MapProvider library, Executor background, long now) {
        this.map = map;
        this.queue = new RecordingQueue(map, library);
        this.background = background;
        this.snapshot = map.snapshot();
        this.nextRefresh = now;
    }

    MapFile map() {
        return map;
    }

    /** The snapshot that the members' proofs are about. */
    MapSnapshot snapshot() {
        return snapshot;
    }

    void add(BaseTracker member) {
        members.add(member);
    }

    void remove(BaseTracker member) {
        members.remove(member);
    }

    /** Records ground that its member is about to forget. */
    void recordFinalReport(Report report) {
        finalReports.add(report);
    }

    /** Hands out the results of a batch that has finished. */
    void collect() {
        if (underWay != null && underWay.isDone()) {
            Batch batch = underWay.join();
            underWay = null;
            snapshot = batch.snapshot();
            batch.results().forEach(result -> result.report().member().accept(this, result));
        }
    }

    /** Starts a batch if there is anything to record, or the map may have changed. */
    void dispatch(long now) {
        if (underWay != null) {
            return;
        }
        boolean refresh = now - nextRefresh >= 0 && (!members.isEmpty() || queue.hasUnwritten());
        if (refresh || hasWork()) {
            if (refresh) {
                nextRefresh = now + REFRESH_EVERY;
            }
            List<Report> reports = takeReports();
            underWay = CompletableFuture.supplyAsync(() -> process(reports, refresh), background);
        }
    }

    /** Waits for the batch under way, and records what is left on this thread. Says why, if some could not be. */
    Optional<String> finish() {
        if (underWay != null) {
            underWay.join();
        }
        queue.write(takeReports());
        return queue.trouble();
    }

    boolean isIdle() {
        return !hasWork() && members.stream().noneMatch(BaseTracker::awaitsResult);
    }

    private boolean hasWork() {
        if (!finalReports.isEmpty() || (map.snapshot().revision() != snapshot.revision() && !members.isEmpty())) {
            return true;
        }
        for (BaseTracker member : members) {
            if (member.hasUnrecorded()) {
                return true;
            }
        }
        return false;
    }

    private List<Report> takeReports() {
        List<Report> reports = new ArrayList<>(finalReports);
        finalReports.clear();
        members.forEach(member -> reports.add(member.report()));
        return reports;
    }

    /** Never throws: if the map fails, the members lose their bases but stay online. */
    private Batch process(List<Report> reports, boolean refresh) {
        queue.write(reports);
        if (refresh) {
            unreadable = refresh();
        }
        Optional<String> trouble = map.hazard().or(queue::trouble).or(() -> unreadable);
        MapSnapshot latest = map.snapshot();
        return new Batch(
                latest,
                reports.stream().map(report -> prove(report, latest, trouble)).toList());
    }

    private static Result prove(Report report, MapSnapshot latest, Optional<String> trouble) {
        try {
            return new Result(report, BaseProof.of(report.grids(), latest), trouble);
        } catch (RuntimeException e) {
            return new Result(report, Optional.empty(), Optional.of("cannot read the map: " + Failures.describe(e)));
        }
    }

    private Optional<String> refresh() {
        try {
            map.refresh();
            return Optional.empty();
        } catch (RuntimeException e) {
            return Optional.of("cannot read the map: " + Failures.describe(e));
        }
    }
}
