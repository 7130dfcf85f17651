package cairn.testkit.simulation;

import cairn.mapfile.coord.SegmentTile;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.Operator;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tiles near the start that a character can walk to, found by flooding the server's own rules from tile to tile. */
final class ReachableGround {
    /** In tiles from the start, along either axis. */
    private static final int REACH = 150;

    private final Operator operator;
    private final Map<SegmentTile, List<SegmentTile>> byLanding = new HashMap<>();

    ReachableGround(World world) {
        operator = new SimulatedServer(world, PracticeOptions.of(1), LinkFaults.NONE, 1).operator();
    }

    /** From a start, or from where an entrance puts a character. */
    List<SegmentTile> from(SegmentTile landing) {
        return byLanding.computeIfAbsent(landing, this::flood);
    }

    private List<SegmentTile> flood(SegmentTile landing) {
        List<SegmentTile> reached = new ArrayList<>(List.of(landing));
        Set<SegmentTile> tried = new HashSet<>(reached);
        for (int i = 0; i < reached.size(); i++) {
            SegmentTile tile = reached.get(i);
            for (SegmentTile next : List.of(tile.plus(1, 0), tile.plus(-1, 0), tile.plus(0, 1), tile.plus(0, -1))) {
                boolean near = Math.max(Math.abs(next.x()), Math.abs(next.y())) <= REACH;
                if (near && tried.add(next) && operator.isOpenGround(next)) {
                    reached.add(next);
                }
            }
        }
        return reached;
    }
}
