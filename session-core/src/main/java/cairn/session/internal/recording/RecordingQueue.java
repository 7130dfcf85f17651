package cairn.session.internal.recording;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.parallel.Failures;
import cairn.session.internal.recording.MapWorker.Report;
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
    private final Queue<MapNote> notes = EvictingQueue.create(MOST_KEPT);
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
                recordOrKeep(report.unrecorded());
            }
        }
        notes.removeIf(this::tryWrite);
        for (Report report : reports) {
            report.notes().stream().filter(note -> !tryWrite(note)).forEach(notes::add);
        }
    }

    boolean hasUnwritten() {
        return !steps.isEmpty() || !notes.isEmpty();
    }

    /** Why some of what was reported is not on the map, if it is not. */
    Optional<String> trouble() {
        return hasUnwritten()
                ? Optional.of("cannot record the map: " + refusal + (overflowed ? "; the oldest steps are lost" : ""))
                : Optional.empty();
    }

    private void recordOrKeep(List<LiveGrid> grids) {
        if (!steps.isEmpty()) {
            renewKeptGround(grids);
        }
        if (!record(grids)) {
            overflowed |= steps.size() == MOST_KEPT;
            steps.add(new ArrayList<>(grids));
        }
    }

    /** A kept step may be written after a later one, and must not put older ground back. */
    private void renewKeptGround(List<LiveGrid> grids) {
        Map<GridId, Grid> newest = new HashMap<>();
        grids.forEach(live -> newest.put(live.id(), live.grid()));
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

    /** Returns true once the note is written, or never can be because its ground was lost. */
    private boolean tryWrite(MapNote note) {
        return attempt(() -> {
            if (note.places().stream()
                    .anyMatch(place -> map.snapshot().resolve(place).isEmpty())) {
                return steps.isEmpty();
            }
            note.writeTo(map, library);
            return true;
        });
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
