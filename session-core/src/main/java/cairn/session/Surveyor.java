package cairn.session;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.session.protocol.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Does one map's slow work for all the members that share it, off the tick thread and one survey at a time.
 *
 * <p>A survey records what is new, and then proves every member against one snapshot. The tick takes up that snapshot
 * and its proofs together. So bases always agree with each other and with the ground that is drawn, and none flickers
 * while an index page loads.
 */
final class Surveyor {
    /** How often to look for another process's commits. */
    private static final long REFRESH_EVERY = SECONDS.toNanos(1);

    /** A server marker on confirmed ground. */
    record Mark(Event.MarkerOffered offer, Place place) {}

    /** One member's part in a survey. The surveying thread only carries {@code member} and {@code ground} along. */
    record Report(Bearings member, LiveGround ground, List<LiveGrid> grids, List<LiveGrid> news, List<Mark> marks) {}

    /** What came of a report. The trouble is a message for the player. */
    record Finding(Report report, Optional<Proof> proof, Optional<String> trouble) {}

    private record Survey(MapSnapshot snapshot, List<Finding> findings) {}

    private final MapFile map;
    private final Scribe scribe;
    private final Executor background;
    private final List<Bearings> members = new ArrayList<>();
    private final List<Report> partingReports = new ArrayList<>();

    private MapSnapshot snapshot;
    private @Nullable CompletableFuture<Survey> underWay;
    private long nextRefresh;
    /** As of the last refresh. The surveying thread's alone. */
    private Optional<String> unreadable = Optional.empty();

    Surveyor(MapFile map, MapLibrary library, Executor background, long now) {
        this.map = map;
        this.scribe = new Scribe(map, library);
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

    void enlist(Bearings member) {
        members.add(member);
    }

    void dismiss(Bearings member) {
        members.remove(member);
    }

    /** Records ground that its member is about to forget. */
    void recordParting(Report report) {
        partingReports.add(report);
    }

    /** Hands out the findings of a survey that has finished. */
    void collect() {
        if (underWay != null && underWay.isDone()) {
            Survey survey = underWay.join();
            underWay = null;
            snapshot = survey.snapshot();
            survey.findings().forEach(finding -> finding.report().member().accept(this, finding));
        }
    }

    /** Starts a survey if there is anything to record, or the map may have changed. */
    void dispatch(long now) {
        if (underWay != null) {
            return;
        }
        boolean refresh = now - nextRefresh >= 0 && (!members.isEmpty() || scribe.hasUnwritten());
        if (refresh || hasWork()) {
            if (refresh) {
                nextRefresh = now + REFRESH_EVERY;
            }
            List<Report> reports = takeReports();
            underWay = CompletableFuture.supplyAsync(() -> survey(reports, refresh), background);
        }
    }

    /** Waits for the survey under way, and records what is left on this thread. Says why, if some could not be. */
    Optional<String> finish() {
        if (underWay != null) {
            underWay.join();
        }
        scribe.write(takeReports());
        return scribe.trouble();
    }

    boolean isIdle() {
        return !hasWork() && members.stream().noneMatch(Bearings::awaitsFinding);
    }

    private boolean hasWork() {
        if (!partingReports.isEmpty() || (map.snapshot().revision() != snapshot.revision() && !members.isEmpty())) {
            return true;
        }
        for (Bearings member : members) {
            if (member.hasNews()) {
                return true;
            }
        }
        return false;
    }

    private List<Report> takeReports() {
        List<Report> reports = new ArrayList<>(partingReports);
        partingReports.clear();
        members.forEach(member -> reports.add(member.report()));
        return reports;
    }

    /** Never throws: a failing map costs the members their bases, and not their sessions. */
    private Survey survey(List<Report> reports, boolean refresh) {
        scribe.write(reports);
        if (refresh) {
            unreadable = refresh();
        }
        Optional<String> trouble = map.hazard().or(scribe::trouble).or(() -> unreadable);
        MapSnapshot latest = map.snapshot();
        return new Survey(
                latest,
                reports.stream().map(report -> prove(report, latest, trouble)).toList());
    }

    private static Finding prove(Report report, MapSnapshot latest, Optional<String> trouble) {
        try {
            return new Finding(report, Proof.of(report.grids(), latest), trouble);
        } catch (RuntimeException e) {
            return new Finding(report, Optional.empty(), Optional.of("cannot read the map: " + Failures.describe(e)));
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
