package cairn.mapfile.note;

/**
 * What one source has contributed to a map. A grid counts for every source that had it, and not only for the first.
 *
 * @param name the source's, or {@link Sighting#PLAY} for the map's own characters and player
 * @param grids the map's grids that it held
 * @param onlyGrids those of them that no other source held
 * @param firstArrived when the earliest of what it holds came, in milliseconds since 1970
 * @param lastArrived when it last brought something that it had not before
 * @param lastSeen when it saw the newest of its ground, or 0 if that is unknown
 */
public record SourceSummary(
        String name,
        int grids,
        int onlyGrids,
        int markers,
        int onlyMarkers,
        long firstArrived,
        long lastArrived,
        long lastSeen) {}
