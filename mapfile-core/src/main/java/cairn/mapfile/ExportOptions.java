package cairn.mapfile;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.source.MapSource;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * What to export. A marker leaves only with the grid under it or, on unexplored ground, with some grid of its segment.
 *
 * <p>{@code since} and {@code recipient} make the export a difference. The game attaches a file to a player's map only
 * through grids that both have, so a difference also holds a few of those, chosen from what passes {@code grids}.
 *
 * @param content what is written for each grid. One that it alters is dated a millisecond earlier, so that importing the
 *     file never replaces the original
 * @param since keeps what was seen, or arrived in this map, at that time or later
 * @param recipient keeps what this source lacks, or has as it was seen earlier
 * @param oldestFormat whether every marker is written in the form that clients from before April 2026 can read
 * @param secrets whether the map's secrets go out too; see {@code cairn.mapfile.share.Sharing}
 */
public record ExportOptions(
        Predicate<GridEntry> grids,
        Predicate<LocatedMarker> markers,
        BiFunction<GridEntry, Grid, Grid> content,
        Optional<Instant> since,
        Optional<MapSource> recipient,
        boolean oldestFormat,
        boolean secrets,
        Progress progress) {
    /** All but the map's secrets. */
    public static final ExportOptions ALL = new ExportOptions(
            grid -> true,
            marker -> true,
            (entry, grid) -> grid,
            Optional.empty(),
            Optional.empty(),
            false,
            false,
            Progress.NONE);

    /** Narrows the grids to those that also pass this filter. */
    public ExportOptions withGrids(Predicate<GridEntry> filter) {
        return new ExportOptions(
                grids.and(filter), markers, content, since, recipient, oldestFormat, secrets, progress);
    }

    /** Narrows the markers to those that also pass this filter. */
    public ExportOptions withMarkers(Predicate<LocatedMarker> filter) {
        return new ExportOptions(
                grids, markers.and(filter), content, since, recipient, oldestFormat, secrets, progress);
    }

    /** Passes each grid through this function too. It returns its argument for a grid that it does not alter. */
    public ExportOptions withContent(BiFunction<GridEntry, Grid, Grid> edit) {
        BiFunction<GridEntry, Grid, Grid> both = (entry, grid) -> edit.apply(entry, content.apply(entry, grid));
        return new ExportOptions(grids, markers, both, since, recipient, oldestFormat, secrets, progress);
    }

    public ExportOptions withSince(Instant start) {
        return new ExportOptions(
                grids, markers, content, Optional.of(start), recipient, oldestFormat, secrets, progress);
    }

    public ExportOptions withRecipient(MapSource friend) {
        return new ExportOptions(grids, markers, content, since, Optional.of(friend), oldestFormat, secrets, progress);
    }

    public ExportOptions withOldestFormat(boolean oldestFormat) {
        return new ExportOptions(grids, markers, content, since, recipient, oldestFormat, secrets, progress);
    }

    /** For one's own use only. */
    public ExportOptions withSecrets() {
        return new ExportOptions(grids, markers, content, since, recipient, oldestFormat, true, progress);
    }

    public ExportOptions withProgress(Progress progress) {
        return new ExportOptions(grids, markers, content, since, recipient, oldestFormat, secrets, progress);
    }
}
