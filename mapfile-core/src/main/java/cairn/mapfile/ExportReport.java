package cairn.mapfile;

import cairn.mapfile.coord.GridId;
import java.util.List;

/**
 * What an export holds.
 *
 * @param bytes the size of the file
 * @param markersWithoutGround markers that passed the filter, but were left out because their ground was
 * @param damaged grids that were left out because the store could not give them back
 */
public record ExportReport(
        int grids, int markers, int segments, long bytes, int markersWithoutGround, List<GridId> damaged) {
    public ExportReport {
        damaged = List.copyOf(damaged);
    }
}
