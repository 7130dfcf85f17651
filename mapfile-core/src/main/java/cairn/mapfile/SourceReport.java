package cairn.mapfile;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one source brought to an import.
 *
 * @param held its grids that the map has afterwards
 * @param brought those of them that the map lacked, whichever other sources of the import had them too
 * @param only those of them that no other source of the import had
 * @param added those of them that it was the first to place, so that the sources' figures add up
 * @param refreshed grids on which its ground beat other ground, the map's or another source's
 * @param known grids that were there already and keep their ground
 * @param couldRefresh those of the known whose ground an update would replace
 * @param joined how many joins of the map's segments it brought about
 * @param couldJoin how many more an update would bring about
 * @param markersChanged the game's icons that took a new name or new data, and markers that its player had removed
 * @param markersKnown markers that the map has, or had until they were deleted, renamed or moved
 * @param futureTimes grids that it dates in the future, which count as seen when Cairn first met them
 * @param leftOutCounts how many records were left out, by reason
 * @param leftOut the first {@value #MAX_LISTED} of them
 * @param unrelated whether it shares no grid with the map, not even through the other sources, and so may be of
 *     another world
 */
public record SourceReport(
        String name,
        int held,
        int brought,
        int only,
        int added,
        int refreshed,
        int known,
        int couldRefresh,
        int joined,
        int couldJoin,
        int markersAdded,
        int markersChanged,
        int markersKnown,
        int futureTimes,
        Map<LeftOut.Reason, Integer> leftOutCounts,
        List<LeftOut> leftOut,
        boolean unrelated) {
    public static final int MAX_LISTED = 1000;

    public SourceReport {
        leftOutCounts = leftOutCounts.isEmpty() ? Map.of() : Collections.unmodifiableMap(new EnumMap<>(leftOutCounts));
        leftOut = List.copyOf(leftOut);
    }

    /** Why the whole source was passed over, if it was. */
    public Optional<String> skipped() {
        return leftOut.stream()
                .filter(item -> item.reason() == LeftOut.Reason.SKIPPED)
                .map(LeftOut::what)
                .findFirst();
    }

    public int leftOutCount() {
        return leftOutCounts.values().stream().mapToInt(Integer::intValue).sum();
    }
}
