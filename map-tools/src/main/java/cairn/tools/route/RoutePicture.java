package cairn.tools.route;

import cairn.mapfile.Progress;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.route.Route;
import cairn.mapfile.share.SharedView;
import cairn.tools.cli.Failure;
import cairn.tools.picture.PictureBounds;
import cairn.tools.picture.PictureOptions;
import cairn.tools.picture.SegmentPicture;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;

/** A picture of the ground along a route. It shows one segment: that of the route's longest walk. */
final class RoutePicture {
    private RoutePicture() {}

    /** Returns what the picture shows. */
    static PictureBounds write(Route route, SharedView view, Path file, Progress progress) {

        // A line that runs into a hole, and the picture's edges, would point at where it ends.
        boolean endsInTheOpen = route.walks().stream()
                .allMatch(walk -> view.shows(walk.get(0)) && view.shows(walk.get(walk.size() - 1)));
        Segment segment = view.segment(route.longestWalk().get(0).segment())
                .filter(shown -> endsInTheOpen)
                .orElseThrow(
                        () -> new Failure(
                                "the picture would point at ground that is kept private; --with-secrets draws it for your own use"));
        GridBounds around = route.walks().stream()
                .flatMap(List::stream)
                .filter(tile -> tile.segment().equals(segment.id()))
                .map(tile -> GridBounds.of(tile.grid()).widened(1))
                .reduce(GridBounds::union)
                .orElseThrow();
        PictureBounds bounds = PictureBounds.viewable(new Segment(segment.id(), segment.gridCount(), around));
        new SegmentPicture(view, bounds, PictureOptions.plain().withRoute(route))
                .writeTo(file, ForkJoinPool.commonPool(), progress);
        return bounds;
    }
}
