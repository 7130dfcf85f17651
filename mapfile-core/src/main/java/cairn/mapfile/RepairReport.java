package cairn.mapfile;

import java.util.List;

/**
 * What a repair saved, and what it could not.
 *
 * @param lostGrids grids whose place is known but whose ground cannot be read
 * @param untracedGrids how many more grids the map had, of which nothing is left
 * @param lostMarkers how many markers are gone
 * @param gridsPlacedApart grids that only their own records told of; they may lie in segments of their own
 * @param countsKnown whether the map's own counts could be read; if not, more may be lost than is listed
 * @param secretsKnown whether every secret is sure to have been saved
 * @param damage the records of the index and the journal that could not be read
 */
public record RepairReport(
        long grids,
        long segments,
        long markers,
        List<GridEntry> lostGrids,
        long untracedGrids,
        long lostMarkers,
        int gridsPlacedApart,
        boolean countsKnown,
        boolean secretsKnown,
        List<String> damage) {
    public RepairReport {
        lostGrids = List.copyOf(lostGrids);
        damage = List.copyOf(damage);
    }
}
