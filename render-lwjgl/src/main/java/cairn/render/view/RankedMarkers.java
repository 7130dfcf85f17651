package cairn.render.view;

import static java.util.Comparator.comparingInt;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.render.camera.Point;
import cairn.render.camera.Pose;
import cairn.render.camera.Projection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A segment's markers, ranked so that a view from afar can thin them out evenly. Immutable.
 *
 * <p>A marker's room is the side of the largest square of ground in which it is the oldest. A view shows those whose room
 * is large for its span, so zooming in only adds markers, and none comes or goes in a pan.
 */
final class RankedMarkers {
    private record Ranked(LocatedMarker marker, int room) {}

    private record Plot(int level, int x, int y) {}

    static final RankedMarkers EMPTY = new RankedMarkers(List.of(), new SegmentId(0));

    private static final int TOP_LEVEL = 20;

    /** Markers are shown this many tiles from the centre, or {@link #REACH_IN_SPANS} if that is more. */
    private static final double LEAST_REACH = 250;

    private static final double REACH_IN_SPANS = 1.5;

    /** At most this many squares of room fit the height of the frame. */
    private static final double ROWS = 8;

    /** How far above or below the centre, in tiles, a marker is taken to stand before its ground is looked up. */
    private static final double LIKELY_RELIEF = 100;

    // Arrays, with the most room first: thousands are looked through in every frame.
    private final List<LocatedMarker> markers;
    private final int[] rooms;
    private final int[] xs;
    private final int[] ys;

    RankedMarkers(List<LocatedMarker> oldestFirst, SegmentId segment) {
        Set<Plot> taken = new HashSet<>();
        List<Ranked> ranked = new ArrayList<>();
        for (LocatedMarker located : oldestFirst) {
            SegmentTile tile = located.tile();
            if (tile.segment().equals(segment)) {
                int level = 0;
                while (level <= TOP_LEVEL && taken.add(new Plot(level, tile.x() >> level, tile.y() >> level))) {
                    level++;
                }
                ranked.add(new Ranked(located, 1 << level >> 1));
            }
        }
        ranked.sort(comparingInt(Ranked::room).reversed());
        markers = ranked.stream().map(Ranked::marker).toList();
        rooms = ranked.stream().mapToInt(Ranked::room).toArray();
        xs = markers.stream().mapToInt(located -> located.tile().x()).toArray();
        ys = markers.stream().mapToInt(located -> located.tile().y()).toArray();
    }

    /** Those that are near enough, may be in view and have room, the roomiest first. Close up, all have room. */
    List<LocatedMarker> worthShowing(Projection view) {
        Pose pose = view.pose();
        Point centre = pose.centre();
        double reach = Math.max(LEAST_REACH, REACH_IN_SPANS * pose.span());
        double leastRoom = Math.max(0, pose.span() - LEAST_REACH) / ROWS;
        List<LocatedMarker> found = new ArrayList<>();
        for (int i = 0; i < rooms.length && rooms[i] >= leastRoom; i++) {
            double dx = xs[i] - centre.x();
            double dy = ys[i] - centre.y();
            if (dx * dx + dy * dy < reach * reach
                    && view.sees(xs[i], ys[i], 1, centre.z() - LIKELY_RELIEF, centre.z() + LIKELY_RELIEF)) {
                found.add(markers.get(i));
            }
        }
        return found;
    }
}
