package cairn.mapfile;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What one source brought to an import.
 *
 * @param added grids that were new
 * @param refreshed grids whose ground it replaced
 * @param known grids that were there already and keep their ground
 * @param couldRefresh those of the known whose ground an update would replace
 * @param joined how many joins of the map's segments it brought about
 * @param couldJoin how many more an update would bring about
 * @param markersKnown markers that the map has, or had until they were deleted, renamed or moved
 * @param leftOutCounts how many records were left out, by reason
 * @param leftOut the first {@value #MAX_LISTED} of them
 * @param unrelated whether it shares no grid with a map that has some, and so may be of another world
 */
public record SourceReport(
        String name,
        int added,
        int refreshed,
        int known,
        int couldRefresh,
        int joined,
        int couldJoin,
        int markersAdded,
        int markersKnown,
        Map<LeftOut.Reason, Integer> leftOutCounts,
        List<LeftOut> leftOut,
        boolean unrelated) {
    public static final int MAX_LISTED = 1000;

    public SourceReport {
        leftOutCounts = leftOutCounts.isEmpty() ? Map.of() : Collections.unmodifiableMap(new EnumMap<>(leftOutCounts));
        leftOut = List.copyOf(leftOut);
    }

    public int leftOutCount() {
        return leftOutCounts.values().stream().mapToInt(Integer::intValue).sum();
    }
}
