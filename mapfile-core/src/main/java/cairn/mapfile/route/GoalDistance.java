package cairn.mapfile.route;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** How far a goal would be if nothing were in the way, going through entrances wherever that is shorter. */
final class GoalDistance {
    /** A tile to head for: the goal, or an entrance with the distance that remains from it. */
    private record Target(SegmentTile tile, float rest) {
        float from(int x, int y) {
            return Octile.distance(tile.x() - x, tile.y() - y) + rest;
        }
    }

    private final ListMultimap<SegmentId, Target> targets = ArrayListMultimap.create();

    /** Dijkstra's algorithm, back from the goal. Entrances that shorten nothing, as most doors of houses, drop out. */
    GoalDistance(SegmentTile goal, List<Passage> passages) {
        ListMultimap<SegmentId, Passage> into =
                Multimaps.index(passages, passage -> passage.to().segment());
        PriorityQueue<Target> queue = new PriorityQueue<>(Comparator.comparingDouble(Target::rest));
        for (Target target = new Target(goal, 0); target != null; target = queue.poll()) {
            if (target.rest < from(target.tile)) {
                targets.put(target.tile.segment(), target);
                for (Passage passage : into.get(target.tile.segment())) {
                    float rest = target.from(passage.to().x(), passage.to().y()) + Passage.COST;
                    if (rest < from(passage.from())) {
                        queue.add(new Target(passage.from(), rest));
                    }
                }
            }
        }
    }

    /** Infinite from a segment that no entrances connect with the goal's. */
    float from(SegmentTile tile) {
        float least = Float.POSITIVE_INFINITY;
        for (Target target : targets.get(tile.segment())) {
            least = Math.min(least, target.from(tile.x(), tile.y()));
        }
        return least;
    }

    /** The tile in the same segment to head for. */
    Optional<SegmentTile> heading(SegmentTile tile) {
        return targets.get(tile.segment()).stream()
                .min(Comparator.comparingDouble(target -> target.from(tile.x(), tile.y())))
                .map(Target::tile);
    }
}
