package cairn.mapfile;

import cairn.mapfile.marker.LocatedMarker;
import java.util.function.Predicate;

/**
 * What to export. A marker leaves only with the grid under it or, on unexplored ground, with some grid of its segment.
 *
 * @param oldestFormat whether every marker is written in the form that clients from before April 2026 can read
 */
public record ExportOptions(
        Predicate<GridEntry> grids, Predicate<LocatedMarker> markers, boolean oldestFormat, Progress progress) {
    public static final ExportOptions ALL = new ExportOptions(grid -> true, marker -> true, false, Progress.NONE);

    /** Narrows the grids to those that also pass this filter. */
    public ExportOptions withGrids(Predicate<GridEntry> filter) {
        return new ExportOptions(grids.and(filter), markers, oldestFormat, progress);
    }

    /** Narrows the markers to those that also pass this filter. */
    public ExportOptions withMarkers(Predicate<LocatedMarker> filter) {
        return new ExportOptions(grids, markers.and(filter), oldestFormat, progress);
    }

    public ExportOptions withOldestFormat(boolean oldestFormat) {
        return new ExportOptions(grids, markers, oldestFormat, progress);
    }

    public ExportOptions withProgress(Progress progress) {
        return new ExportOptions(grids, markers, oldestFormat, progress);
    }
}
