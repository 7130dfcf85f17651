package cairn.render.terrain;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.Lookup;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.palette.Palette;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the resident cells in step with the latest {@link Order}, off the UI thread.
 *
 * <p>All that may touch the store happens here, in one task at a time: reading the journal, planning, loading and baking.
 * The UI thread only places orders and takes deliveries. The task looks for a newer order after each cell, and stops while
 * enough deliveries are waiting, so a camera that races over the map leaves no backlog.
 */
final class CellStream implements AutoCloseable {
    private static final int MOST_WAITING = 128;

    private final Executor background;
    private final Runnable wake;
    private final int capacity;
    private final BlockingQueue<Delivery> deliveries = new LinkedBlockingQueue<>();
    private final AtomicBoolean running = new AtomicBoolean();
    private volatile @Nullable Order latest;
    private volatile @Nullable Order fulfilled;
    private volatile @Nullable RuntimeException failure;
    private volatile boolean closed;

    // The task's own.
    private final Looks looks;
    private final CellCache cache;
    private final Deque<CellKey> urgent = new ArrayDeque<>();
    private final Deque<CellKey> later = new ArrayDeque<>();
    private @Nullable Order planned;
    private @Nullable SegmentId announced;

    CellStream(Palette palette, Patterns patterns, int capacity, Executor background, Runnable wake) {
        this.background = background;
        this.wake = wake;
        this.capacity = capacity;
        this.looks = new Looks(palette, patterns, background, wake);
        this.cache = new CellCache(capacity, this::send);
    }

    /** Called each tick. It replaces the last order if it asks for something else, and keeps the task going. */
    void order(Order order) {
        RuntimeException fault = failure;
        if (fault != null) {
            throw new IllegalStateException("the ground cannot be loaded", fault);
        }
        if (!order.asksTheSameAs(latest)) {
            latest = order;
        }
        if (hasWork() && running.compareAndSet(false, true)) {
            background.execute(this::run);
        }
    }

    @Nullable
    Delivery poll() {
        return deliveries.poll();
    }

    /** Whether all that the last order needs has been taken. */
    boolean isComplete() {
        Order order = latest;
        return order != null
                && !running.get()
                && order.asksTheSameAs(fulfilled)
                && looks.isSettled()
                && deliveries.isEmpty();
    }

    private boolean hasWork() {
        Order order = latest;
        return !closed
                && order != null
                && deliveries.size() < MOST_WAITING
                && (!order.asksTheSameAs(fulfilled) || looks.hasChange());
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

    private void step(Order order) {
        if (looks.takeChange() || (planned != null && !planned.overlays().equals(order.overlays()))) {
            cache.invalidateAll();
            planned = null;
        }
        if (!order.asksTheSameAs(planned)) {
            plan(order);
        }
        if (urgent.isEmpty() && !order.land().id().equals(announced)) {
            announced = order.land().id();
            send(new Delivery.Showable(announced));
        }
        // Stale cells that are not wanted now come last. They stand in for others during a zoom, so they must be true.
        Optional.ofNullable(urgent.isEmpty() ? later.poll() : urgent.poll())
                .or(() -> cache.anyStaleIn(order.land().id()))
                .ifPresentOrElse(cell -> bake(order, cell), () -> fulfilled = order);
    }

    private void plan(Order order) {
        planned = order;
        fulfilled = null;
        cache.catchUp(order.land());
        Plan plan = new Plan(order, cache::isDamaged);
        urgent.clear();
        later.clear();
        plan.inView().stream().limit(capacity).filter(cell -> !cache.want(cell)).forEach(urgent::add);
        plan.forTurning().stream()
                .limit(Math.max(0, capacity - plan.inView().size()))
                .filter(cell -> !cache.want(cell))
                .forEach(later::add);
    }

    private void bake(Order order, CellKey cell) {
        Lookup<ZoomGrid> samples = order.land().read(cell);
        if (samples instanceof Lookup.Found<ZoomGrid> found) {
            cache.put(
                    cell, new CellImage(new Neighbourhood(order.land(), cell, found.found(), looks, order.overlays())));
        } else if (samples instanceof Lookup.Damaged) {
            cache.dropDamaged(cell);
            plan(order);
        } else {
            cache.drop(cell);
        }
    }

    private void send(Delivery delivery) {
        deliveries.add(delivery);
        if (deliveries.size() == 1) {
            wake.run();
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
