package cairn.mapfile;

import cairn.mapfile.internal.text.Counts;
import java.util.ArrayList;
import java.util.List;

/**
 * What an import did or, in a dry run, would do.
 *
 * @param sources in the order given
 * @param changed whether the map's ground or markers differ afterwards. If not, it may still have noted who holds them
 */
public record ImportReport(List<SourceReport> sources, boolean changed) {
    public ImportReport {
        sources = List.copyOf(sources);
    }

    public int added() {
        return sources.stream().mapToInt(SourceReport::added).sum();
    }

    public int refreshed() {
        return sources.stream().mapToInt(SourceReport::refreshed).sum();
    }

    public int markersAdded() {
        return sources.stream().mapToInt(SourceReport::markersAdded).sum();
    }

    public int leftOutCount() {
        return sources.stream().mapToInt(SourceReport::leftOutCount).sum();
    }

    /** What the user should know beyond the counts, as sentences. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        for (SourceReport source : sources) {
            source.skipped().ifPresent(why -> remarks.add("Skipped: " + why + "."));
            if (source.unrelated()) {
                remarks.add(source.name()
                        + (source.leftOutCounts().containsKey(LeftOut.Reason.DISAGREES)
                                ? " shares too few grids with the map to be placed by them, so its ground lies apart."
                                : " shares no grid with the map, so it may be of another world."));
            }
            if (source.futureTimes() > 0) {
                remarks.add(
                        source.name() + " dates " + Counts.plain(source.futureTimes(), "grid")
                                + " in the future, so its clock or this computer's is wrong. Such ground counts as seen when Cairn first met it.");
            }
        }
        return remarks;
    }
}
