package cairn.mapfile;

import java.util.List;

/**
 * What an import did or, in a dry run, would do.
 *
 * @param sources in the order given
 * @param changed whether the map differs afterwards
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
}
