package cairn.session.internal.recording;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.session.internal.recording.MapWorker.Mark;
import cairn.session.internal.recording.MapWorker.Report;
import cairn.session.protocol.Event;
import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/**
 * Writes members' reports into one map. What the map refuses, as on a full disk, is kept and offered again, since the
 * characters will have walked on by then. For one thread at a time.
 */
final class RecordingQueue {
    /** A step brings about three grids, so this is some 30 MB. */
    private static final int MOST_KEPT = 500;

    private final MapFile map;
    private final MapProvider library;
    private final Queue<List<LiveGrid>> steps = EvictingQueue.create(MOST_KEPT);
    private final Queue<Mark> marks = EvictingQueue.create(MOST_KEPT);
    private String refusal = "";
    private boolean overflowed;

    RecordingQueue(MapFile map, MapProvider library) {
        this.map = map;
        this.library = library;
    }

    /** Never throws. */
    void write(List<Report> reports) {
        while (!steps.isEmpty() && record(steps.element())) {
            steps.remove();
        }
        overflowed &= !steps.isEmpty();
        for (Report report : reports) {
            if (!report.unrecorded().isEmpty()) {
                step(report.unrecorded());
            }
        }
        marks.removeIf(this::settle);
        for (Report report : reports) {
            report.marks().stream().filter(mark -> !settle(mark)).forEach(marks::add);
        }
    }

    boolean hasUnwritten() {
        return !steps.isEmpty() || !marks.isEmpty();
    }

    /** Why some of what was reported is not on the map, if it is not. */
    Optional<String> trouble() {
        return hasUnwritten()
                ? Optional.of("cannot record the map: " + refusal + (overflowed ? "; the oldest steps are lost" : ""))
                : Optional.empty();
    }

    private void step(List<LiveGrid> unrecorded) {
        if (!steps.isEmpty()) {
            renewKeptGround(unrecorded);
        }
        if (!record(unrecorded)) {
            overflowed |= steps.size() == MOST_KEPT;
            steps.add(new ArrayList<>(unrecorded));
        }
    }

    /** A kept step may be written after a later one, and must not put older ground back. */
    private void renewKeptGround(List<LiveGrid> unrecorded) {
        Map<GridId, Grid> newest = new HashMap<>();
        unrecorded.forEach(live -> newest.put(live.id(), live.grid()));
        for (List<LiveGrid> step : steps) {
            step.replaceAll(old -> new LiveGrid(old.at(), old.id(), newest.getOrDefault(old.id(), old.grid())));
        }
    }

    private boolean record(List<LiveGrid> step) {
        return attempt(() -> {
            map.record(step, library::isNorepl, /* confirmed= */ true);
            return true;
        });
    }

    /** Whether the marker is done with: written, or on ground that was lost. */
    private boolean settle(Mark mark) {
        return attempt(() -> {
            if (map.snapshot().resolve(mark.place()).isEmpty()) {
                return steps.isEmpty();
            }
            offer(mark);
            return true;
        });
    }

    private void offer(Mark mark) {
        Event.MarkerOffered offer = mark.offer();
        String name = offer.name().orElseGet(() -> library.nameOf(offer.icon()));
        map.offerMarker(
                Ascii.truncate(name, Marker.MAX_NAME_LENGTH, ""),
                new MarkerStyle.Icon(
                        offer.icon(), offer.markerId(), offer.data().toArray()),
                mark.place());
    }

    private boolean attempt(BooleanSupplier isDone) {
        try {
            return isDone.getAsBoolean();
        } catch (RuntimeException e) {
            refusal = Failures.describe(e);
            return false;
        }
    }
}
