package cairn.session.internal.recording;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.internal.parallel.Failures;
import cairn.session.Base;
import cairn.session.protocol.Event;
import com.google.common.collect.EvictingQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends one character's confirmed ground to its map, and keeps the base that the map proves for it. */
public final class BaseTracker {
    private static final int MOST_WAITING_MARKERS = 256;
    /** How often to retry a map that would not open, or to record again when the map proves no base. */
    private static final long RETRY_EVERY = SECONDS.toNanos(5);

    private final OpenMaps maps;
    private final Event.EnteredWorld world;
    private final Consumer<SessionGrid> request;
    private final Consumer<String> onError;
    private final Queue<Event.MarkerOffered> waitingMarkers = EvictingQueue.create(MOST_WAITING_MARKERS);

    private final List<MapNote> waitingEntrances = new ArrayList<>();

    private CompletableFuture<MapFile> opening;
    private boolean isOpening = true;
    private @Nullable MapWorker worker;
    private LiveGround ground;
    private @Nullable BaseProof proof;
    private Optional<Base> base = Optional.empty();
    private Optional<String> trouble = Optional.empty();
    private int frameNumber;
    private boolean awaitsResult;
    private boolean needsRetry;
    private long nextRetry;

    public BaseTracker(
            OpenMaps maps,
            Event.EnteredWorld world,
            Consumer<SessionGrid> request,
            Consumer<String> onError,
            long now) {
        this.maps = maps;
        this.world = world;
        this.request = request;
        this.onError = onError;
        this.opening = maps.mapOf(world.genus(), world.character());
        this.ground = LiveGround.atLogin(request, now);
        this.nextRetry = now;
    }

    public LiveGround ground() {
        return ground;
    }

    /** Counts the re-bases, so that others can tell when their coordinates have lost their meaning. */
    public int frameNumber() {
        return frameNumber;
    }

    public Optional<Base> base() {
        return base;
    }

    /**
     * The grids to draw. With a base these are only the confirmed ones, since a stray grid would cover mapped ground.
     */
    public List<LiveGrid> shownGround() {
        return ground.inOrderOfArrival(/* confirmedOnly= */ base.isPresent());
    }

    public Optional<MapFile> map() {
        return Optional.ofNullable(worker).map(MapWorker::map);
    }

    public Optional<MapSnapshot> snapshot() {
        return Optional.ofNullable(worker).map(MapWorker::snapshot);
    }

    public Optional<String> trouble() {
        return trouble;
    }

    public CompletableFuture<MapFile> useMap(String chrmap) {
        opening = maps.choose(opening, world.genus(), world.character(), chrmap);
        isOpening = true;
        return opening.copy();
    }

    public void receive(LiveGrid grid, long now) {
        if (ground.contradicts(grid)) {
            rebase(now);
        }
        ground.receive(grid, now);
    }

    public void offer(Event.MarkerOffered marker) {
        waitingMarkers.add(marker);
    }

    public void recordEntrance(Place from, Place to) {
        waitingEntrances.add(new MapNote.UsedEntrance(from, to));
    }

    /** A teleport is often seen before its re-base message. If no ground is confirmed, that message came first. */
    public void noticeTeleport(long now) {
        if (ground.hasConfirmedGround()) {
            rebase(now);
        }
    }

    public void rebase(long now) {
        flushToMap();
        waitingMarkers.clear();
        frameNumber++;
        ground = LiveGround.afterRebase(request, now);
        proof = null;
        base = Optional.empty();
    }

    /** Stops using the map, after handing it any confirmed ground that is not recorded yet. */
    public void leaveMap() {
        flushToMap();
        if (worker != null) {
            worker.remove(this);
        }
        worker = null;
        proof = null;
        awaitsResult = false;
    }

    public void tick(SessionGrid character, long now) {
        if (isOpening && opening.isDone()) {
            attachMap(now);
        }
        if (needsRetry && now - nextRetry >= 0) {
            nextRetry = now + RETRY_EVERY;
            needsRetry = false;
            retry();
        }
        if (worker == null && !isOpening) {
            ground.takeUnrecorded(); // There is no map to record into, so drop it.
        }
        ground.tick(character, now);
        base = worker != null && proof != null && proof.holdsFor(ground)
                ? Optional.of(new Base(worker.map(), proof.origin()))
                : Optional.empty();
    }

    public boolean isSettled() {
        return !isOpening && ground.isSettled();
    }

    boolean hasUnrecorded() {
        return ground.hasUnrecorded()
                || !waitingEntrances.isEmpty()
                || (!waitingMarkers.isEmpty()
                        && waitingMarkers.stream()
                                .anyMatch(marker -> placeOf(marker.at()).isPresent()));
    }

    boolean awaitsResult() {
        return awaitsResult;
    }

    public MapWorker.Report report() {
        List<MapNote> notes = new ArrayList<>(waitingEntrances);
        waitingEntrances.clear();
        waitingMarkers.removeIf(marker -> placeOf(marker.at())
                .map(place -> notes.add(new MapNote.ServerMarker(marker, place)))
                .isPresent());
        var report = new MapWorker.Report(this, ground, ground.confirmed(), ground.takeUnrecorded(), notes);
        awaitsResult |= !report.unrecorded().isEmpty() || !notes.isEmpty();
        return report;
    }

    public void accept(MapWorker from, MapWorker.Result result) {
        if (!from.equals(worker)) {
            return;
        }
        awaitsResult = false;
        MapWorker.Report report = result.report();
        setTrouble(result.trouble());
        if (report.ground().equals(ground)) {
            proof = result.proof().orElse(null);
            needsRetry = trouble.isEmpty() && proof == null && !report.grids().isEmpty();
        }
    }

    private void setTrouble(Optional<String> latest) {
        if (!latest.equals(trouble)) {
            trouble = latest;
            latest.ifPresent(onError);
        }
    }

    private void retry() {
        if (worker != null) {
            ground.recordAgain();
        } else if (!isOpening) {
            opening = maps.mapOf(world.genus(), world.character());
            isOpening = true;
        }
    }

    private void attachMap(long now) {
        isOpening = false;
        if (opening.isCompletedExceptionally()) {
            String why = "cannot open the map: " + Failures.describe(Failures.of(opening));
            if (worker != null) {
                onError.accept(why); // It keeps recording into its present map.
            } else {
                setTrouble(Optional.of(why));
                needsRetry = true;
                nextRetry = now + RETRY_EVERY;
            }
            return;
        }
        trouble = Optional.empty();
        leaveMap();
        worker = maps.workerOf(opening.join(), now);
        worker.add(this);
        ground.recordAgain();
    }

    private void flushToMap() {
        if (worker != null && hasUnrecorded()) {
            worker.recordFinalReport(report());
        }
    }

    public Optional<Place> placeOf(SessionTile tile) {
        SessionTile corner = tile.grid().corner();
        return ground.confirmedAt(tile.grid())
                .map(grid -> new Place(grid.id(), tile.x() - corner.x(), tile.y() - corner.y()));
    }
}
