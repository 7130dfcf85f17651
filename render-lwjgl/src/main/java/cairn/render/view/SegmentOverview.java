package cairn.render.view;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import cairn.session.scene.MappedGround;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The extent and the markers of the segment on screen, read in the background each time that the map changes. */
final class SegmentOverview {
    record Summary(MappedGround of, Optional<GridBounds> bounds, RankedMarkers markers) {}

    private final Executor background;
    private final Runnable wake;
    private Optional<MappedGround> wanted = Optional.empty();
    private CompletableFuture<Optional<Summary>> reading = CompletableFuture.completedFuture(Optional.empty());
    private Optional<Summary> latest = Optional.empty();

    SegmentOverview(Executor background, Runnable wake) {
        this.background = background;
        this.wake = wake;
    }

    /** The latest summary of this segment, which may be of an earlier snapshot. */
    Optional<Summary> update(Optional<MappedGround> map) {
        wanted = map;
        if (reading.isDone()) {
            latest = reading.join();
            if (map.isPresent() && !isCurrent()) {
                Optional<Summary> last = latest;
                reading = CompletableFuture.supplyAsync(() -> Optional.of(summary(map.get(), last)), background);
                var unused = reading.thenRun(wake);
            }
        }
        return latest.filter(summary -> map.isPresent() && summary.of().isSameSegmentAs(map.get()));
    }

    boolean isCurrent() {
        return wanted.isEmpty() || latest.map(Summary::of).equals(wanted);
    }

    private static Summary summary(MappedGround map, Optional<Summary> last) {
        try {
            List<LocatedMarker> markers = map.snapshot().markers();
            boolean unchanged = last.isPresent()
                    && last.get().of().isSameSegmentAs(map)
                    && last.get().of().snapshot().markers().equals(markers);
            return new Summary(
                    map,
                    map.snapshot().segment(map.segment()).map(Segment::bounds),
                    unchanged ? last.get().markers() : new RankedMarkers(markers, map.segment()));
        } catch (MapException damaged) {
            return new Summary(map, Optional.empty(), RankedMarkers.EMPTY);
        }
    }
}
