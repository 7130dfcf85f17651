package cairn.testkit.server;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import java.util.Optional;

/**
 * Where a character really is, in the world's coordinates.
 *
 * @param origin the world's grid that the character's session calls (0, 0)
 * @param ordersTaken how many walk orders have reached the server for this character
 * @param lastOrder the tile that the newest of them was aimed at
 * @param mount the resource of the horse or the boat that it is on
 * @param speed from 0, a crawl, to 3, a sprint
 * @param swimming whether swimming is switched on
 */
public record Whereabouts(
        String character,
        long objectId,
        SegmentTile tile,
        boolean walking,
        SegmentGrid origin,
        int ordersTaken,
        Optional<SegmentTile> lastOrder,
        Optional<String> mount,
        int speed,
        boolean swimming) {}
