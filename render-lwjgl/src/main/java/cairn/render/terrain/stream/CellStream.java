package cairn.render.terrain.stream;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.Lookup;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.palette.Palette;
import cairn.render.terrain.bake.CellImage;
import cairn.render.terrain.bake.CellSamples;
import cairn.render.terrain.bake.GroundStyles;
import cairn.render.terrain.bake.TilePatterns;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the resident cells in step with the latest {@link CellRequest}, off the UI thread.
 *
 * <p>All that may touch the store happens here, in one task at a time: reading the journal, planning, loading and baking.
 * The UI thread only submits requests and takes updates. The task checks for a newer request after each cell, and pauses
 * while the queue of updates is full, so a fast camera leaves no backlog.
 */
public final class CellStream implements AutoCloseable {
    private static final int MOST_WAITING = 128;

    private final Executor background;
    private final Runnable wake;
    private final int capacity;
    private final BlockingQueue<CellUpdate> updates = new LinkedBlockingQueue<>();
    private final AtomicBoolean running = new AtomicBoolean();
    private volatile @Nullable CellRequest latest;
    private volatile @Nullable CellRequest fulfilled;
    private volatile @Nullable RuntimeException failure;
    private volatile boolean closed;

    /** Set once previews are sent, so that building cells does not take the processors from the frame that shows them. */
    private volatile boolean awaitingFrame;

    // Used only by the task.
    private final GroundStyles styles;
    private final ResidentCells cache;
    private final Deque<CellKey> toPreview = new ArrayDeque<>();
    private final Deque<CellKey> urgent = new ArrayDeque<>();
    private final Deque<CellKey> later = new ArrayDeque<>();
    private boolean sentPreviews;
    private @Nullable CellRequest planned;
    private @Nullable SegmentId announced;

    public CellStream(Palette palette, TilePatterns patterns, int capacity, Executor background, Runnable wake) {
        this.background = background;
        this.wake = wake;
        this.capacity = capacity;
        this.styles = new GroundStyles(palette, patterns, background, wake);
        this.cache = new ResidentCells(capacity, this::send);
    }

    /** Called first in each tick. Updates that were taken in an earlier one have been drawn by now. */
    public void beginTick() {
        if (updates.isEmpty()) {
            awaitingFrame = false;
        }
    }

    /** Called each tick. It replaces the last request if it differs, and starts the task if there is work. */
    public void request(CellRequest request) {
        RuntimeException fault = failure;
        if (fault != null) {
            throw new IllegalStateException("the ground cannot be loaded", fault);
        }
        if (!request.needsSameCellsAs(latest)) {
            latest = request;
        }
        if (hasWork() && running.compareAndSet(false, true)) {
            background.execute(this::run);
        }
    }

    @Nullable
    public CellUpdate poll() {
        return updates.poll();
    }

    /** Whether all that the last request needs has been taken. */
    public boolean isComplete() {
        CellRequest request = latest;
        return request != null
                && !running.get()
                && request.needsSameCellsAs(fulfilled)
                && styles.isSettled()
                && updates.isEmpty();
    }

    private boolean hasWork() {
        CellRequest request = latest;
        return !closed
                && !awaitingFrame
                && request != null
                && updates.size() < MOST_WAITING
                && (!request.needsSameCellsAs(fulfilled) || styles.hasChange());
    }

    private void run() {
        try {
            while (hasWork()) {
                step(requireNonNull(latest));
            }
        } catch (RuntimeException e) {
            failure = e;
        } finally {
            running.set(false);
            wake.run();
        }
    }

    private void step(CellRequest request) {
        if (styles.takeChange() || (planned != null && !planned.overlays().equals(request.overlays()))) {
            cache.invalidateAll();
            planned = null;
        }
        if (!request.needsSameCellsAs(planned)) {
            plan(request);
        }
        if (!toPreview.isEmpty()) {
            preview(request, toPreview.remove());
            return;
        }
        if (sentPreviews) {
            sentPreviews = false;
            awaitingFrame = true;
            return;
        }
        if (urgent.isEmpty() && !request.source().id().equals(announced)) {
            announced = request.source().id();
            send(new CellUpdate.ViewLoaded(announced));
        }
        // Stale cells that are not wanted now come last. They stand in for others during a zoom, so they must be
        // current.
        Optional.ofNullable(urgent.isEmpty() ? later.poll() : urgent.poll())
                .or(() -> cache.anyStaleIn(request.source().id()))
                .ifPresentOrElse(cell -> bake(request, cell), () -> fulfilled = request);
    }

    private void plan(CellRequest request) {
        planned = request;
        fulfilled = null;
        cache.catchUp(request.source());
        LoadPlan plan = new LoadPlan(request, cache::isDamaged);
        urgent.clear();
        later.clear();
        plan.inView().stream()
                .limit(capacity)
                .filter(cell -> !cache.touch(cell))
                .forEach(urgent::add);
        toPreview.clear();
        urgent.stream().filter(cache::lacks).forEach(toPreview::add);
        plan.forTurning().stream()
                .limit(Math.max(0, capacity - plan.inView().size()))
                .filter(cell -> !cache.touch(cell))
                .forEach(later::add);
    }

    /** All of the view is shown roughly before any costly cell is built. */
    private void preview(CellRequest request, CellKey cell) {
        request.source()
                .preview(cell)
                .map(rough -> new CellSamples(cell, rough, neighbour -> Optional.empty(), styles, request.overlays()))
                .ifPresent(samples -> {
                    cache.putPreview(cell, new CellImage(samples));
                    sentPreviews = true;
                });
    }

    private void bake(CellRequest request, CellKey cell) {
        Lookup<ZoomGrid> samples = request.source().read(cell);
        if (samples instanceof Lookup.Found<ZoomGrid> found) {
            cache.put(
                    cell,
                    new CellImage(new CellSamples(
                            cell,
                            found.found(),
                            key -> request.source().read(key).value(),
                            styles,
                            request.overlays())));
        } else if (samples instanceof Lookup.Damaged) {
            cache.dropDamaged(cell);
            plan(request);
        } else {
            cache.drop(cell);
        }
    }

    private void send(CellUpdate update) {
        updates.add(update);
        if (updates.size() == 1) {
            wake.run();
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
