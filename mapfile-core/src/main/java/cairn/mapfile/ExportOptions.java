package cairn.mapfile;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.LocatedMarker;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * What to export. A marker leaves only with the grid under it or, on unexplored ground, with some grid of its segment.
 *
 * @param oldestFormat whether every marker is written in the form that clients from before April 2026 can read
 * @param content what is written for each grid. One that it alters is dated a millisecond earlier, so that importing the
 *     file never replaces the original
 */
public record ExportOptions(
        Predicate<GridEntry> grids,
        Predicate<LocatedMarker> markers,
        boolean oldestFormat,
        Progress progress,
        BiFunction<GridEntry, Grid, Grid> content) {
    public static final ExportOptions ALL =
            new ExportOptions(grid -> true, marker -> true, false, Progress.NONE, (entry, grid) -> grid);

    /** Narrows the grids to those that also pass this filter. */
    public ExportOptions withGrids(Predicate<GridEntry> filter) {
        return new ExportOptions(grids.and(filter), markers, oldestFormat, progress, content);
    }

    /** Narrows the markers to those that also pass this filter. */
    public ExportOptions withMarkers(Predicate<LocatedMarker> filter) {
        return new ExportOptions(grids, markers.and(filter), oldestFormat, progress, content);
    }

    /** Passes each grid through this function too. It returns its argument for a grid that it does not alter. */
    public ExportOptions withContent(BiFunction<GridEntry, Grid, Grid> edit) {
        return new ExportOptions(
                grids, markers, oldestFormat, progress, (entry, grid) -> edit.apply(entry, content.apply(entry, grid)));
    }

    public ExportOptions withOldestFormat(boolean oldestFormat) {
        return new ExportOptions(grids, markers, oldestFormat, progress, content);
    }

    public ExportOptions withProgress(Progress progress) {
        return new ExportOptions(grids, markers, oldestFormat, progress, content);
    }
}
