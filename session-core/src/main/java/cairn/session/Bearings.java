package cairn.session;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.session.protocol.Event;
import com.google.common.collect.EvictingQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ties one character's live ground to its map: what goes into the map, and the base that comes back. */
final class Bearings {
    private static final int MOST_WAITING_MARKERS = 256;
    /** How often a map that would not open is tried again, and ground offered again to one that does not bear it out. */
    private static final long RETRY_EVERY = SECONDS.toNanos(5);

    private final Atlas atlas;
    private final Event.EnteredWorld world;
    private final Consumer<SessionGrid> request;
    private final Consumer<String> complain;
    private final Queue<Event.MarkerOffered> waitingMarkers = EvictingQueue.create(MOST_WAITING_MARKERS);

    private CompletableFuture<MapFile> opening;
    private boolean isOpening = true;
    private @Nullable Surveyor surveyor;
    private LiveGround ground;
    private @Nullable Proof proof;
    private Optional<Base> base = Optional.empty();
    private Optional<String> trouble = Optional.empty();
    private boolean awaitsFinding;
    private boolean needsRetry;
    private long nextRetry;

    Bearings(
            Atlas atlas, Event.EnteredWorld world, Consumer<SessionGrid> request, Consumer<String> complain, long now) {
        this.atlas = atlas;
        this.world = world;
        this.request = request;
        this.complain = complain;
        this.opening = atlas.mapOf(world.genus(), world.character());
        this.ground = LiveGround.atLogin(request, now);
        this.nextRetry = now;
    }

    LiveGround ground() {
        return ground;
    }

    Optional<Base> base() {
        return base;
    }

    /** Only confirmed grids are laid on the map, where a stray one would cover true ground. */
    List<LiveGrid> shownGround() {
        return ground.inOrderOfArrival(/* confirmedOnly= */ base.isPresent());
    }

    Optional<MapFile> map() {
        return Optional.ofNullable(surveyor).map(Surveyor::map);
    }

    Optional<MapSnapshot> snapshot() {
        return Optional.ofNullable(surveyor).map(Surveyor::snapshot);
    }

    Optional<String> trouble() {
        return trouble;
    }

    void useMap(String chrmap) {
        opening = atlas.choose(opening, world.genus(), world.character(), chrmap);
        isOpening = true;
    }

    void receive(LiveGrid grid, long now) {
        if (ground.contradicts(grid)) {
            rebase(now);
        }
        ground.receive(grid, now);
    }

    void offer(Event.MarkerOffered marker) {
        waitingMarkers.add(marker);
    }

    /** A jump often outruns the news of its re-base. With no ground confirmed, that news has come first. */
    void noticeJump(long now) {
        if (ground.hasConfirmedGround()) {
            rebase(now);
        }
    }

    void rebase(long now) {
        part();
        waitingMarkers.clear();
        ground = LiveGround.afterRebase(request, now);
        proof = null;
        base = Optional.empty();
    }

    /** Stops using the map, which still gets what was confirmed. */
    void leaveMap() {
        part();
        if (surveyor != null) {
            surveyor.dismiss(this);
        }
        surveyor = null;
        proof = null;
        awaitsFinding = false;
    }

    void tick(SessionGrid character, long now) {
        if (isOpening && opening.isDone()) {
            takeUpMap(now);
        }
        if (needsRetry && now - nextRetry >= 0) {
            nextRetry = now + RETRY_EVERY;
            needsRetry = false;
            retry();
        }
        if (surveyor == null && !isOpening) {
            ground.takeNews(); // With no map to wait for, old ground would pile up.
        }
        ground.tick(character, now);
        base = surveyor != null && proof != null && proof.holdsFor(ground)
                ? Optional.of(new Base(surveyor.map(), proof.origin()))
                : Optional.empty();
    }

    boolean isSettled() {
        return !isOpening && ground.isSettled();
    }

    boolean hasNews() {
        return ground.hasNews()
                || (!waitingMarkers.isEmpty()
                        && waitingMarkers.stream()
                                .anyMatch(marker -> placeOf(marker.at()).isPresent()));
    }

    boolean awaitsFinding() {
        return awaitsFinding;
    }

    Surveyor.Report report() {
        List<Surveyor.Mark> marks = new ArrayList<>();
        waitingMarkers.removeIf(marker -> placeOf(marker.at())
                .map(place -> marks.add(new Surveyor.Mark(marker, place)))
                .isPresent());
        var report = new Surveyor.Report(this, ground, ground.confirmed(), ground.takeNews(), marks);
        awaitsFinding |= !report.news().isEmpty() || !marks.isEmpty();
        return report;
    }

    void accept(Surveyor from, Surveyor.Finding finding) {
        if (!from.equals(surveyor)) {
            return;
        }
        awaitsFinding = false;
        Surveyor.Report report = finding.report();
        setTrouble(finding.trouble());
        if (report.ground().equals(ground)) {
            proof = finding.proof().orElse(null);
            needsRetry = trouble.isEmpty() && proof == null && !report.grids().isEmpty();
        }
    }

    private void setTrouble(Optional<String> latest) {
        if (!latest.equals(trouble)) {
            trouble = latest;
            latest.ifPresent(complain);
        }
    }

    private void retry() {
        if (surveyor != null) {
            ground.recordAgain();
        } else if (!isOpening) {
            opening = atlas.mapOf(world.genus(), world.character());
            isOpening = true;
        }
    }

    private void takeUpMap(long now) {
        isOpening = false;
        if (opening.isCompletedExceptionally()) {
            String why = "cannot open the map: " + Failures.describe(Failures.of(opening));
            if (surveyor != null) {
                complain.accept(why); // It goes on with the map that it has.
            } else {
                setTrouble(Optional.of(why));
                needsRetry = true;
                nextRetry = now + RETRY_EVERY;
            }
            return;
        }
        trouble = Optional.empty();
        leaveMap();
        surveyor = atlas.surveyorOf(opening.join(), now);
        surveyor.enlist(this);
        ground.recordAgain();
    }

    private void part() {
        if (surveyor != null && hasNews()) {
            surveyor.recordParting(report());
        }
    }

    private Optional<Place> placeOf(SessionTile tile) {
        SessionTile corner = tile.grid().corner();
        return ground.confirmedAt(tile.grid())
                .map(grid -> new Place(grid.id(), tile.x() - corner.x(), tile.y() - corner.y()));
    }
}
