package cairn.render.view;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.render.terrain.Terrain;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The extent and the markers of the segment on screen, read in the background each time that the map changes. */
final class Landmarks {
    /**
     * A marker.
     *
     * @param room the side of the largest square of ground in which it is the first marker: a view from afar shows only
     *     those with much
     */
    record Landmark(Marker marker, Position at, double room) {}

    /** Those with the most room come first. */
    record Survey(MappedGround of, Optional<GridBounds> bounds, List<Landmark> landmarks) {}

    private record Plot(int level, int x, int y) {}

    private static final int TOP_LEVEL = 20;

    private final Executor background;
    private final Runnable wake;
    private Optional<MappedGround> wanted = Optional.empty();
    private CompletableFuture<Optional<Survey>> reading = CompletableFuture.completedFuture(Optional.empty());
    private Optional<Survey> latest = Optional.empty();

    Landmarks(Executor background, Runnable wake) {
        this.background = background;
        this.wake = wake;
    }

    /** The latest survey of this segment, which may be of an earlier snapshot. */
    Optional<Survey> update(Optional<MappedGround> map) {
        wanted = map;
        if (reading.isDone()) {
            latest = reading.join();
            if (map.isPresent() && !isCurrent()) {
                Optional<Survey> last = latest;
                reading = CompletableFuture.supplyAsync(() -> Optional.of(survey(map.get(), last)), background);
                var unused = reading.thenRun(wake);
            }
        }
        return latest.filter(survey -> map.isPresent() && Terrain.isSameSegment(survey.of(), map.get()));
    }

    boolean isCurrent() {
        return wanted.isEmpty() || latest.map(Survey::of).equals(wanted);
    }

    private static Survey survey(MappedGround map, Optional<Survey> last) {
        try {
            List<LocatedMarker> markers = map.snapshot().markers();
            boolean unchanged = last.isPresent()
                    && Terrain.isSameSegment(last.get().of(), map)
                    && last.get().of().snapshot().markers().equals(markers);
            return new Survey(
                    map,
                    map.snapshot().segment(map.segment()).map(Segment::bounds),
                    unchanged ? last.get().landmarks() : thinned(markers, map.segment()));
        } catch (MapException damaged) {
            return new Survey(map, Optional.empty(), List.of());
        }
    }

    private static List<Landmark> thinned(List<LocatedMarker> markers, SegmentId segment) {
        Set<Plot> taken = new HashSet<>();
        List<Landmark> landmarks = new ArrayList<>();
        for (LocatedMarker located : markers) {
            SegmentTile tile = located.tile();
            if (tile.segment().equals(segment)) {
                int level = 0;
                while (level <= TOP_LEVEL && taken.add(new Plot(level, tile.x() >> level, tile.y() >> level))) {
                    level++;
                }
                landmarks.add(
                        new Landmark(located.marker(), Position.centreOf(tile.x(), tile.y()), Math.scalb(0.5, level)));
            }
        }
        landmarks.sort(comparingDouble(landmark -> -landmark.room()));
        return List.copyOf(landmarks);
    }
}
