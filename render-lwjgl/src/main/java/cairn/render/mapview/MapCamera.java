package cairn.render.mapview;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.query.Hit;
import cairn.render.ui.Box;
import cairn.render.ui.Ui;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the map window is looking at. It follows the player until it is moved. */
final class MapCamera {
    private final MapHost host;
    private Viewport now = new Viewport(new Box(0, 0, 1, 1), new MapPoint(new SegmentId(0), 0, 0), 0, 1);
    private boolean following = true;
    private @Nullable Hit shown;

    MapCamera(MapHost host) {
        this.host = host;
    }

    /** Fits the view to this frame's box. Empty if there is no ground to look at. */
    Optional<Viewport> place(Ui ui, Box box, List<Segment> segments) {
        now = new Viewport(box, now.centre(), now.zoom(), ui.canvas().scale());
        Optional<MapPoint> here = host.here();
        if (following && here.isPresent()) {
            centreOn(here.get());
        } else if (segments.stream().noneMatch(segment -> isIn(segment.id()))) {
            // The segment has been joined to another or undone, or none has been looked at yet.
            follow();
            here.ifPresentOrElse(
                    this::centreOn,
                    () -> segments.stream().findFirst().ifPresent(largest -> now = now.framing(largest)));
        }
        return here.isEmpty() && segments.isEmpty() ? Optional.empty() : Optional.of(now);
    }

    Viewport viewport() {
        return now;
    }

    boolean isFollowing() {
        return following;
    }

    boolean isIn(SegmentId segment) {
        return now.centre().segment().equals(segment);
    }

    /** What was last picked from a list, until the view moves. */
    Optional<Hit> shown() {
        return Optional.ofNullable(shown);
    }

    boolean isShowing(Hit hit) {
        return (hit instanceof Hit.OfMarker one && shown instanceof Hit.OfMarker other)
                ? one.located().marker().id().equals(other.located().marker().id())
                : hit.equals(shown);
    }

    void follow() {
        following = true;
        shown = null;
    }

    void show(Hit hit) {
        show(hit.tile());
        shown = hit;
    }

    /** Centres on a tile in any segment, zoomed in to at least one point a tile. */
    void show(SegmentTile tile) {
        moveTo(new Viewport(now.box(), MapPoint.centreOf(tile), Math.max(now.zoom(), 0), now.density()));
    }

    void frame(Segment segment) {
        moveTo(now.framing(segment));
    }

    void drag(float dx, float dy) {
        moveTo(now.dragged(dx, dy));
    }

    void zoomAbout(float x, float y, int steps) {
        if (steps != 0) {
            moveTo(now.zoomedAbout(x, y, steps));
        }
    }

    /** Zooms, and goes on following the player. */
    void zoom(int steps) {
        now = now.zoomedAbout(now.box().centreX(), now.box().centreY(), steps);
    }

    private void centreOn(MapPoint point) {
        now = now.centredOn(point);
    }

    private void moveTo(Viewport next) {
        now = next;
        following = false;
        shown = null;
    }
}
