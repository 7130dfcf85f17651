package cairn.render.panel;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.render.camera.Viewpoint;
import cairn.render.mapview.MapHost;
import cairn.render.mapview.MapPoint;
import cairn.render.mapview.SavedMaps;
import cairn.render.mapview.edit.Dialogs;
import cairn.render.panel.crew.Switcher;
import cairn.render.settings.InputHint;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.session.SessionEvent;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Scene;
import com.google.common.io.MoreFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Flying over a map with no login. The camera stands in for a character, and nothing is written. */
final class ViewMode implements HudMode, MapHost {
    private final Workspace workspace;
    private final Viewpoint viewpoint;
    private final SavedMaps others;
    private MapFile map;
    private String title = "";

    /** What {@link #title} was last asked for. */
    private @Nullable MappedGround titled;

    private SegmentId segment;
    private long revision;

    ViewMode(Workspace workspace, Viewpoint viewpoint, MapFile map, SegmentId segment, SavedMaps others) {
        this.others = others;
        this.workspace = workspace;
        this.viewpoint = viewpoint;
        this.map = map;
        this.segment = segment;
        this.revision = map.snapshot().revision();
    }

    @Override
    public Scene scene() {
        return new Scene(Optional.of(new MappedGround(map.snapshot(), segment)), List.of(), List.of(), List.of());
    }

    @Override
    public MapHost mapHost() {
        return this;
    }

    /** Another process may join the segment to another, and the camera then goes with its ground; or undo it. */
    @Override
    public boolean update(List<SessionEvent> events) {
        MapSnapshot snapshot = map.snapshot();
        readTitle(new MappedGround(snapshot, segment));
        if (snapshot.revision() == revision) {
            return false;
        }
        revision = snapshot.revision();
        SegmentTile before = spot().tile();
        workspace
                .tasks()
                .run(
                        () -> whereToLook(snapshot, before),
                        now -> {
                            if (snapshot.isOfSameMapAs(map.snapshot())
                                    && segment.equals(before.segment())
                                    && !segment.equals(now.segment())) {
                                lookAt(MapPoint.centreOf(now));
                            }
                        },
                        workspace.notifier()::failed);
        return true;
    }

    private void readTitle(MappedGround ground) {
        if (!ground.equals(titled)) {
            titled = ground;
            workspace
                    .tasks()
                    .run(
                            () -> SegmentCatalog.of(ground.snapshot()).title(ground.segment()),
                            read -> title = ground.equals(titled) ? read : title,
                            workspace.notifier()::failed);
        }
    }

    @Override
    public List<Dialogs.Choice> otherMaps() {
        return others.list().entrySet().stream()
                .map(saved -> new Dialogs.Choice(
                        MoreFiles.getNameWithoutExtension(saved.getKey()),
                        saved.getKey().toString(),
                        () -> switchTo(saved.getValue())))
                .toList();
    }

    private void switchTo(Supplier<MapFile> opener) {
        workspace
                .tasks()
                .run(
                        () -> {
                            MapFile opened = opener.get();
                            Segment first = opened.refresh()
                                    .defaultSegment()
                                    .orElseThrow(() -> new MapException("That map has no ground yet."));
                            return Map.entry(opened, first.id());
                        },
                        chosen -> {
                            map = chosen.getKey();
                            segment = chosen.getValue();
                            revision = map.snapshot().revision();
                        },
                        workspace.notifier()::failed);
    }

    private static SegmentTile whereToLook(MapSnapshot map, SegmentTile before) {
        SegmentTile same = map.forward(before);
        if (map.segment(same.segment()).isPresent() || map.segmentCount() == 0) {
            return same;
        }
        List<GridEntry> largest = map.entries(map.segments().get(0).id());
        return largest.get(largest.size() / 2).at().corner();
    }

    @Override
    public boolean showsWorld() {
        return true;
    }

    @Override
    public void draw(Ui ui) {
        MapSnapshot snapshot = map.snapshot();
        Box box = ui.screen().inset(Theme.MARGIN).left(Switcher.WIDTH).top(54);
        ui.panel(box, Theme.GLASS);
        Box text = box.inset(Theme.MARGIN, 9);
        ui.label(text.top(18), title, Font.BOLD, Theme.ACCENT);
        String size = Counts.grouped(snapshot.gridCount(), "grid") + " in "
                + Counts.grouped(snapshot.segmentCount(), "segment");
        ui.label(text.bottom(16), size, Font.SMALL, Theme.MUTED);
    }

    @Override
    public List<Shortcut> tools() {
        return List.of();
    }

    @Override
    public List<InputHint> tips() {
        return List.of(
                new InputHint("Drag", "Pan"), new InputHint("Right drag", "Turn"), new InputHint("Wheel", "Zoom"));
    }

    @Override
    public List<InputHint> gestures() {
        return tips();
    }

    @Override
    public Optional<MapFile> map() {
        return Optional.of(map);
    }

    @Override
    public Optional<MapPoint> here() {
        return Optional.of(spot());
    }

    @Override
    public double heading() {
        return viewpoint.bearing();
    }

    @Override
    public List<Figure> figures() {
        return List.of();
    }

    @Override
    public boolean isOnlyViewing() {
        return true;
    }

    @Override
    public void goTo(MapPoint spot, boolean waypoint) {
        lookAt(spot);
    }

    @Override
    public void lookAt(MapPoint spot) {
        segment = spot.segment();
        viewpoint.lookAt(spot.position());
    }

    private MapPoint spot() {
        return MapPoint.of(segment, viewpoint.centre());
    }
}
