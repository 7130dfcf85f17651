package cairn.mapfile.internal.layout;

import static java.util.Comparator.comparingInt;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives each group of connected segments one frame, by a breadth-first search over their connections. Immutable.
 *
 * <p>Where connections disagree, the one that most others support decides, and the differences are kept.
 */
public final class Placements {
    /** Two tiles that are the same place, or the two ends of an entrance. */
    public record Connection(SegmentTile one, SegmentTile other) {
        Connection reversed() {
            return new Connection(/* one= */ other, /* other= */ one);
        }

        /** What to add to a tile of the other segment to get the first's. */
        Offset offset() {
            return new Offset((long) one.x() - other.x(), (long) one.y() - other.y());
        }
    }

    /** In tiles. */
    public record Offset(long x, long y) {
        public static final Offset NONE = new Offset(0, 0);

        public Offset plus(Offset other) {
            return new Offset(x + other.x, y + other.y);
        }

        public Offset negated() {
            return new Offset(-x, -y);
        }

        Offset roundedToGrids() {
            return new Offset(rounded(x), rounded(y));
        }

        private static long rounded(long tiles) {
            return Math.round((double) tiles / Tiles.PER_GRID) * Tiles.PER_GRID;
        }
    }

    /** Where a segment's origin lies in the frame of its group, which is named after one of its segments. */
    public record Position(SegmentId group, Offset origin) {}

    private record Vote(SegmentId from, SegmentId to, Offset offset) {
        static Vote of(Connection connection) {
            return new Vote(
                    connection.one().segment(),
                    connection.other().segment(),
                    connection.offset().roundedToGrids());
        }
    }

    private final Map<SegmentId, Position> positions = new HashMap<>();

    private final SetMultimap<SegmentId, Offset> disagreements = LinkedHashMultimap.create();

    public Placements(List<Connection> connections) {
        List<Connection> both = new ArrayList<>();
        for (Connection connection : connections) {
            if (!connection.one().segment().equals(connection.other().segment())) {
                both.add(connection);
                both.add(connection.reversed());
            }
        }
        Multiset<Vote> votes = HashMultiset.create(both.stream().map(Vote::of).toList());
        ListMultimap<SegmentId, Connection> leaving = ArrayListMultimap.create();
        both.stream()
                .sorted(comparingInt(connection -> -votes.count(Vote.of(connection))))
                .forEach(connection -> leaving.put(connection.one().segment(), connection));
        both.forEach(connection -> placeGroupOf(connection.one().segment(), leaving));
    }

    /** The map's links, and then its entrances. */
    public static List<Connection> connectionsOf(MapSnapshot map) {
        List<Connection> connections = new ArrayList<>();
        map.links()
                .forEach(link -> connections.add(
                        new Connection(link.one().corner(), link.other().corner())));
        map.entrances().forEach(entrance -> connections.add(new Connection(entrance.from(), entrance.to())));
        return connections;
    }

    private void placeGroupOf(SegmentId first, ListMultimap<SegmentId, Connection> leaving) {
        if (positions.putIfAbsent(first, new Position(first, Offset.NONE)) != null) {
            return;
        }
        for (Deque<SegmentId> queue = new ArrayDeque<>(List.of(first)); !queue.isEmpty(); ) {
            SegmentId from = queue.remove();

            for (Connection connection : leaving.get(from)) {
                SegmentId to = connection.other().segment();
                Offset origin = of(from).origin().plus(connection.offset());
                Position known = positions.putIfAbsent(to, new Position(first, origin));
                if (known == null) {
                    queue.add(to);
                } else {
                    disagreements.put(
                            first, origin.plus(known.origin().negated()).roundedToGrids());
                }
            }
        }
        disagreements.remove(first, Offset.NONE);
    }

    /** A segment with no connection is a group of its own. */
    public Position of(SegmentId segment) {
        return positions.getOrDefault(segment, new Position(segment, Offset.NONE));
    }

    public boolean isConnected(SegmentId segment) {
        return positions.containsKey(segment);
    }

    /** By how much, to the nearest grid and in both directions, the overruled connections would shift part of a group. */
    public Set<Offset> disagreementsIn(SegmentId group) {
        return Collections.unmodifiableSet(disagreements.get(group));
    }
}
