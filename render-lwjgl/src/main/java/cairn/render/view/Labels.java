package cairn.render.view;

import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.render.camera.HeightField;
import cairn.render.camera.Projection;
import cairn.render.camera.ScreenPoint;
import cairn.render.object.ObjectRenderer;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.MarkerSymbols;
import cairn.render.ui.NameTags;
import cairn.render.ui.Theme;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneObject;
import java.util.Optional;

/** One frame's flat drawing over the scene: names, speech and markers. */
final class Labels {
    private static final int MOST_TAGS = 40;
    private static final int MOST_MARKERS = 120;
    private static final float TAG_LIFT = 14;
    private static final float PIN_LIFT = 22;
    private static final int INK = 0xC0101418;

    /** Under this many pixels to a tile a character is too small to see, and gets a dot. */
    private static final double DOT_PIXELS = 4;

    private final Canvas canvas;
    private final Projection view;
    private final HeightField ground;
    private final NameTags tags;

    Labels(Canvas canvas, Projection view, HeightField ground) {
        this.canvas = canvas;
        this.view = view;
        this.ground = ground;
        tags = new NameTags(canvas, MOST_TAGS);
    }

    void names(Scene scene, ObjectRenderer figures) {
        for (SceneCharacter character : scene.characters()) {
            int color = character.onScreen() ? Theme.ACCENT : Theme.TEXT;
            place(character.at(), figures.heightOf(character.objectId())).ifPresent(top -> {
                if (top.pixelsPerTile() < DOT_PIXELS) {
                    canvas.disc(x(top), y(top), 4.5f, INK);
                    canvas.disc(x(top), y(top), 3, color);
                }
                tags.stack(
                        x(top),
                        y(top) - TAG_LIFT,
                        character.name(),
                        character.onScreen() ? Font.BOLD : Font.BODY,
                        color);
            });
        }
    }

    void speech(Scene scene, ObjectRenderer figures) {
        for (SceneObject object : scene.objects()) {
            if (!object.speech().isEmpty()) {
                place(object.at(), figures.heightOf(object.id()))
                        .ifPresent(
                                top -> tags.stack(x(top), y(top) - TAG_LIFT, object.speech(), Font.BODY, Theme.INFO));
            }
        }
    }

    /** A flag is shown if the player asked for that, or with {@code allFlags}. */
    void markers(RankedMarkers field, boolean allFlags, MarkerSymbols symbols) {
        int drawn = 0;
        for (LocatedMarker located : field.worthShowing(view)) {
            if (allFlags || !(located.marker().style() instanceof MarkerStyle.Flag flag) || flag.showInWorld()) {
                Optional<ScreenPoint> foot = place(
                        Position.centreOf(located.tile().x(), located.tile().y()), 0);
                foot.ifPresent(at -> marker(at, located.marker(), symbols));
                if (foot.isPresent() && ++drawn == MOST_MARKERS) {
                    return;
                }
            }
        }
    }

    /** A ring that closes on the place, as {@code age} runs from 0 to 1. */
    void ripple(Position at, double age) {
        place(at, 0).ifPresent(middle -> {
            float radius = (float) ((1.15 - age) * Math.max(12, 0.9 * middle.pixelsPerTile() / canvas.scale()));
            float squash = (float) Math.sin(view.pose().pitch());
            canvas.ring(
                    x(middle), y(middle), radius, radius * squash, 2, Theme.faded(Theme.TEXT, (float) (1 - age * age)));
        });
    }

    /** Close up, a marker is raised on a stalk, clear of whatever it marks. */
    private void marker(ScreenPoint foot, Marker marker, MarkerSymbols symbols) {
        float x = x(foot);
        float lift = (float) Math.min(
                8 * PIN_LIFT,
                5 * foot.pixelsPerTile() / canvas.scale() * Math.cos(view.pose().pitch()));
        float y = y(foot) - (lift < PIN_LIFT / 2 ? 0 : lift);
        if (y < y(foot)) {
            canvas.line(x, y(foot), x, y, 1, Theme.faded(Theme.TEXT, 0.6f));
            canvas.disc(x, y(foot), 2, Theme.TEXT);
        }
        symbols.draw(canvas, x, y, marker.style());
        tags.addIfRoom(x, MarkerSymbols.extent(x, y, marker.style()).y() - 10, marker.name(), Font.SMALL, Theme.TEXT);
    }

    /** Empty if the point is out of the frame. */
    private Optional<ScreenPoint> place(Position at, double above) {
        double z = ground.heightAt(at.x(), at.y(), view.pose().centre().z()) + above;
        return view.project(at.x(), at.y(), z)
                .filter(point ->
                        point.x() >= 0 && point.x() <= view.width() && point.y() >= 0 && point.y() <= view.height());
    }

    private float x(ScreenPoint point) {
        return (float) point.x() / canvas.scale();
    }

    private float y(ScreenPoint point) {
        return (float) point.y() / canvas.scale();
    }
}
