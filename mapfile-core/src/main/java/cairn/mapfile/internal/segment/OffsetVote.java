package cairn.mapfile.internal.segment;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.schema.Shift;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the offset from a session's or a file's coordinates to each segment, by a majority of the grids that they share. */
public final class OffsetVote {
    /** An offset that rests on fewer shared grids than this may be an accident. */
    public static final int TRUSTED = 3;

    private final Map<Shift, Integer> votes = new LinkedHashMap<>();

    /** Counts a shared grid: its coordinate in the session or file, and where the map has it. */
    public void add(int x, int y, SegmentGrid storedAt) {
        votes.merge(Shift.taking(x, y, storedAt), 1, Integer::sum);
    }

    /** How many grids voted for this shift. */
    public int support(Shift shift) {
        return votes.getOrDefault(shift, 0);
    }

    public boolean isTrusted(Shift shift) {
        return support(shift) >= TRUSTED;
    }

    /** One shift a segment, the best supported first. The earlier vote wins a tie. */
    public List<Shift> winners() {
        List<Map.Entry<Shift, Integer>> ranked = new ArrayList<>(votes.entrySet());
        ranked.sort(Map.Entry.<Shift, Integer>comparingByValue().reversed());
        Set<SegmentId> decided = new HashSet<>();
        return ranked.stream()
                .map(Map.Entry::getKey)
                .filter(shift -> decided.add(shift.into()))
                .toList();
    }
}
