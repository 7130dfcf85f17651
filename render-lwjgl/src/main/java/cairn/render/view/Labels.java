package cairn.render.view;

import static java.util.Comparator.comparing;

import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.resource.Footprint;
import cairn.render.camera.HeightField;
import cairn.render.camera.Point;
import cairn.render.camera.Projection;
import cairn.render.camera.ScreenPoint;
import cairn.render.object.ObjectRenderer;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.Theme;
import cairn.render.ui.symbol.MarkerSymbols;
import cairn.render.ui.symbol.NameTags;
import cairn.render.ui.symbol.PlayerColors;
import cairn.render.ui.symbol.RouteSymbols;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneObject;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One frame's flat drawing over the scene: routes, names, speech and markers. */
final class Labels {
    private static final int MOST_TAGS = 40;
    private static final int MOST_MARKERS = 120;
    private static final float TAG_LIFT = 14;
    private static final float PIN_LIFT = 22;
    private static final float POINTER_DROP = 32;
    private static final float BANNER_HEIGHT = 120;
    private static final int INK = 0xC0101418;

    /** Under this many pixels to a tile a character is too small to see, and gets a dot. */
    private static final double DOT_PIXELS = 4;

    private final Canvas canvas;
    private final Projection view;
    private final HeightField ground;
    private final NameTags tags;
    private final List<Box> bodies = new ArrayList<>();

    Labels(Canvas canvas, Projection view, HeightField ground) {
        this.canvas = canvas;
        this.view = view;
        this.ground = ground;
        tags = new NameTags(canvas, MOST_TAGS);
    }

    /** The player's own characters: a dot for each that is too small to see and, if asked for, their names. */
    void characters(Scene scene, ObjectRenderer figures, boolean withNames) {
        List<NameTags.Tag> names = new ArrayList<>();
        for (SceneCharacter character : scene.characters()) {
            int color = PlayerColors.ofOwn(character);
            double height = figures.heightOf(character.objectId());
            place(character.at(), height).ifPresent(top -> {
                if (top.pixelsPerTile() < DOT_PIXELS) {
                    canvas.disc(x(top), y(top), 4.5f, INK);
                    canvas.disc(x(top), y(top), 3, color);
                }
                float tall = (float) (height * top.pixelsPerTile() / canvas.scale());
                bodies.add(new Box(x(top) - tall / 3, y(top), 2 * tall / 3, tall).inset(-4));
                Font font = character.onScreen() ? Font.BOLD : Font.BODY;
                names.add(character.onScreen() ? 0 : names.size(), tagOver(top, character.name(), font, color));
            });
        }
        if (withNames) {
            tags.addCrowd(names);
        }
    }

    /** Kin by name and in their colour, and strangers in red. */
    void otherPlayers(Scene scene, ObjectRenderer figures) {
        List<NameTags.Tag> kin = new ArrayList<>();
        List<NameTags.Tag> strangers = new ArrayList<>();
        for (SceneObject player : scene.objects()) {
            if (player.kind() == ObjectKind.PLAYER && !scene.isOwn(player)) {
                place(player.at(), figures.heightOf(player.id()))
                        .map(top -> tagOver(top, player.name(), Font.SMALL, PlayerColors.ofOther(player)))
                        .ifPresent(player.kin().isPresent() ? kin::add : strangers::add);
            }
        }
        tags.addCrowd(strangers);
        tags.addCrowd(kin);
    }

    /** The way that each character has yet to go, laid on the ground, and its goal. */
    void routes(Scene scene) {
        for (SceneCharacter character :
                ImmutableList.sortedCopyOf(comparing(SceneCharacter::onScreen), scene.characters())) {
            if (!character.route().isEmpty()) {
                int color = PlayerColors.ofOwn(character);
                List<Float> line = new ArrayList<>();
                Position at = character.at();
                addPoint(line, at);
                for (Position waypoint : character.route()) {
                    while (!at.equals(waypoint)) {
                        at = at.towards(waypoint, stepAt(at));
                        addPoint(line, at);
                    }
                }
                RouteSymbols.drawLine(canvas, color, Floats.toArray(line));
                place(at, 0).ifPresent(goal -> RouteSymbols.drawGoal(canvas, x(goal), y(goal), color));
            }
        }
    }

    /** Short steps near the camera follow the ground, and long ones far from it keep a long route cheap. */
    private double stepAt(Position at) {
        Point centre = view.pose().centre();
        return Math.max(view.pose().span() / 30, at.distanceTo(new Position(centre.x(), centre.y())) / 8);
    }

    /** A point behind the camera leaves a gap. */
    private void addPoint(List<Float> line, Position at) {
        Optional<ScreenPoint> point = project(at, 0);
        line.add(point.map(this::x).orElse(Float.NaN));
        line.add(point.map(this::y).orElse(Float.NaN));
    }

    void speech(Scene scene, ObjectRenderer figures) {
        for (SceneObject object : scene.objects()) {
            if (!object.speech().isEmpty()) {
                place(object.at(), figures.heightOf(object.id()))
                        .ifPresent(top -> tags.stack(tagOver(top, object.speech(), Font.BODY, Theme.INFO)));
            }
        }
    }

    /** Outlines the ground that an object blocks. */
    private void footprint(SceneObject object) {
        for (List<Footprint.Corner> polygon : object.type().footprint().polygons()) {
            List<Float> line = new ArrayList<>();
            for (Footprint.Corner corner : Iterables.concat(polygon, Iterables.limit(polygon, 1))) {
                addPoint(line, object.at().plus(new Position(corner.x(), corner.y()).rotated(object.facing())));
            }
            canvas.path(1.5f, Theme.faded(Theme.TEXT, 0.7f), Floats.toArray(line));
        }
    }

    /** Names what is pointed at. */
    void pointed(PointerLabel.Shown label) {
        float x = (float) label.x() / canvas.scale();
        float y = (float) label.y() / canvas.scale();
        label.object().ifPresent(this::footprint);
        tags.stack(new NameTags.Tag(x, y + POINTER_DROP, label.text(), Font.SMALL, Theme.TEXT));
    }

    /** A line near the bottom of the frame, above the toolbar. */
    void banner(String text) {
        tags.stack(
                new NameTags.Tag(canvas.width() / 2, canvas.height() - BANNER_HEIGHT, text, Font.BODY, Theme.ACCENT));
    }

    private NameTags.Tag tagOver(ScreenPoint top, String text, Font font, int color) {
        return new NameTags.Tag(x(top), y(top) - TAG_LIFT, text, font, color);
    }

    /** A flag is shown if the player asked for that, or with {@code allFlags}. */
    void markers(RankedMarkers ranked, boolean allFlags, MarkerSymbols symbols) {
        bodies.forEach(tags::keepClear);
        int drawn = 0;
        for (LocatedMarker located : ranked.worthShowing(view)) {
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

    /** Close up, a marker is raised on a stalk. It is left out where it would cover a character or its name. */
    private void marker(ScreenPoint foot, Marker marker, MarkerSymbols symbols) {
        float x = x(foot);
        float lift = (float) Math.min(
                8 * PIN_LIFT,
                5 * foot.pixelsPerTile() / canvas.scale() * Math.cos(view.pose().pitch()));
        float y = y(foot) - (lift < PIN_LIFT / 2 ? 0 : lift);
        Box symbol = MarkerSymbols.extent(x, y, marker.style());
        if (bodies.stream().anyMatch(body -> body.inset(0, -2 * TAG_LIFT).overlaps(symbol))) {
            return;
        }
        if (y < y(foot)) {
            canvas.line(x, y(foot), x, y, 1, Theme.faded(Theme.TEXT, 0.6f));
            canvas.disc(x, y(foot), 2, Theme.TEXT);
        }
        symbols.draw(canvas, x, y, marker.style());
        tags.addIfRoom(new NameTags.Tag(x, symbol.y() - 10, marker.name(), Font.SMALL, Theme.TEXT));
    }

    /** Empty if the point is out of the frame. */
    private Optional<ScreenPoint> place(Position at, double above) {
        return project(at, above)
                .filter(point ->
                        point.x() >= 0 && point.x() <= view.width() && point.y() >= 0 && point.y() <= view.height());
    }

    private Optional<ScreenPoint> project(Position at, double above) {
        double z = ground.heightAt(at.x(), at.y(), view.pose().centre().z()) + above;
        return view.project(at.x(), at.y(), z);
    }

    private float x(ScreenPoint point) {
        return (float) point.x() / canvas.scale();
    }

    private float y(ScreenPoint point) {
        return (float) point.y() / canvas.scale();
    }
}
