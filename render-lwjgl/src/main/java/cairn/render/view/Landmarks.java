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
final class Landmarks {
    record Survey(MappedGround of, Optional<GridBounds> bounds, MarkerField markers) {}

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
        return latest.filter(survey -> map.isPresent() && survey.of().isSameSegmentAs(map.get()));
    }

    boolean isCurrent() {
        return wanted.isEmpty() || latest.map(Survey::of).equals(wanted);
    }

    private static Survey survey(MappedGround map, Optional<Survey> last) {
        try {
            List<LocatedMarker> markers = map.snapshot().markers();
            boolean unchanged = last.isPresent()
                    && last.get().of().isSameSegmentAs(map)
                    && last.get().of().snapshot().markers().equals(markers);
            return new Survey(
                    map,
                    map.snapshot().segment(map.segment()).map(Segment::bounds),
                    unchanged ? last.get().markers() : new MarkerField(markers, map.segment()));
        } catch (MapException damaged) {
            return new Survey(map, Optional.empty(), MarkerField.EMPTY);
        }
    }
}
