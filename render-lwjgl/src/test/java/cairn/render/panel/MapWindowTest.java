package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.render.ui.Box;
import cairn.render.ui.Picture;
import cairn.render.window.InputEvent;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Position;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapWindowTest {
    private static final MarkerStyle RED = new MarkerStyle.Flag(0xFF0000FF, true);

    private final HudDriver player = new HudDriver().online("ann", "bob");

    @Test
    void aClickOnEitherMapWalksTheSelection() {
        player.press("Ctrl+A");
        player.clickAt(HudDriver.WIDTH - 114 + 20, 114, GLFW_MOUSE_BUTTON_LEFT, 0);
        player.press("M");
        Box centre = whereIs("Astrid +1");
        player.clickAt(centre.x() - 30, centre.y() + 12, GLFW_MOUSE_BUTTON_LEFT, 0);

        assertThat(player.server.orders).startsWith("ann walks to 70, 50", "bob walks to 70, 49");
        assertThat(player.sessions.members())
                .map(member -> member.order().goal().orElseThrow())
                .allMatch(goal -> goal.x() == 20 && goal.y() == 62);
    }

    @Test
    void withNobodyTickedAClickWalksTheCharacterOnScreenAsInTheWorld() {
        player.sessions.control().select(List.of());
        player.clickAt(HudDriver.WIDTH - 114 + 20, 114, GLFW_MOUSE_BUTTON_LEFT, 0);

        assertThat(player.server.orders).containsExactly("ann walks to 70, 50");
    }

    @Test
    void savingAMarkerKeepsWhatAnotherProgramChangedMeanwhile() {
        mark("Camp", 5050, 10, 10);
        player.press("M");
        edit("Camp");
        Place moved = new Place(new GridId(5050), 20, 20);
        player.map.editMarker(markers().get(0).marker().id(), "Moved", new MarkerStyle.Flag(0x00FF00FF, true), moved);

        player.click("Show in the world");
        player.click("Save");

        assertThat(markers().get(0).marker())
                .extracting(Marker::name, Marker::style, Marker::place)
                .containsExactly("Moved", new MarkerStyle.Flag(0x00FF00FF, false), moved);
    }

    @Test
    void viewingMovesToTheLargestSegmentWhenItsOwnIsUndone() {
        SourceGrid grid = new SourceGrid(new GridId(1), 1, 0, 0, 1, Grid.filled("gfx/tiles/mine", 0));
        player.map.importFrom(List.of(new InMemorySource("cave", List.of(grid), List.of())), ImportOptions.DEFAULT);
        List<Segment> segments = player.map.snapshot().segments();
        player.view(segments.get(1).id());

        player.map.undo();
        player.settle();

        MappedGround shown = player.hud.scene().map().orElseThrow();
        SegmentTile centre = new SegmentTile(shown.segment(), player.lookingAt.tileX(), player.lookingAt.tileY());
        assertThat(shown.segment()).isEqualTo(segments.get(0).id());
        assertThat(shown.snapshot().entryAt(centre.grid())).isPresent();
    }

    @Test
    void aDragPansAndWalksNobodyAndTheWheelZoomsAboutThePointer() {
        player.press("M");
        Box start = whereIs("Astrid +1");
        player.drag(start.x(), start.y(), 60, -20);
        assertThat(whereIs("Astrid +1")).isEqualTo(start.moved(60, -20));

        player.send(new InputEvent.Scrolled(start.x(), start.y(), 1));
        player.settle();
        assertThat(whereIs("Astrid +1")).isEqualTo(start.moved(120, -40));

        player.click("◎ Follow");
        assertThat(whereIs("Astrid +1")).isEqualTo(start);
        assertThat(player.server.orders).isEmpty();
    }

    @Test
    void aMarkerIsAddedRenamedRecolouredAndDeleted() {
        player.press("M");
        Box centre = whereIs("Astrid +1");
        player.clickAt(centre.x() - 40, centre.y() + 30, GLFW_MOUSE_BUTTON_RIGHT, 0);
        player.click("Add a marker here");
        player.enter("Глина");
        LocatedMarker added = markers().get(0);
        SegmentTile own = player.sessions.member("ann").location().orElseThrow();
        assertThat(added.tile()).isEqualTo(own.plus(-40, 30));

        edit("Глина");
        player.type("Clay");
        Box option = player.find("Show in the world");
        player.clickAt(option.x() + 265, option.centreY() - 34, GLFW_MOUSE_BUTTON_LEFT, 0);
        player.click("Save");
        Marker edited = player.map.snapshot().marker(added.marker().id()).orElseThrow();
        assertThat(edited.name()).isEqualTo("Clay");
        assertThat(edited.style()).isEqualTo(new MarkerStyle.Flag(0xFFFFFFFF, true));

        edit("Clay");
        player.click("Delete");
        assertThat(markers()).hasSize(1);
        player.click("Delete it");
        assertThat(markers()).isEmpty();
    }

    @Test
    void aKeyMarksWhereTheCharacterStands() {
        player.press("N");
        player.enter("Home");

        assertThat(markers())
                .extracting(LocatedMarker::tile)
                .containsExactly(player.sessions.member("ann").location().orElseThrow());
        assertThat(markers().get(0).marker().name()).isEqualTo("Home");
    }

    @Test
    void aSearchIgnoresCaseAndAccentsAndEnterGoesThere() {
        mark("Björn's hut", 5050, 5000, 0);
        mark("Clay", 5050, 10, 10);
        player.press("M");

        player.click("Search markers and ground");
        player.type("BJORN");
        assertThat(player.sees()).containsOnlyOnce("Björn's hut").doesNotContain("Clay");
        player.press("Enter");

        assertThat(player.sees()).filteredOn("Björn's hut"::equals).hasSize(2);
    }

    @Test
    void aShiftClickOnTheMinimapAddsAWaypoint() {
        SegmentTile own = player.sessions.member("ann").location().orElseThrow();
        player.clickAt(HudDriver.WIDTH - 114 + 20, 114, GLFW_MOUSE_BUTTON_LEFT, 0);
        player.clickAt(HudDriver.WIDTH - 114 + 20, 114 + 30, GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_SHIFT);

        assertThat(player.sessions.member("ann").order().route()).containsExactly(own.plus(20, 0), own.plus(20, 30));
    }

    @Test
    void enterAtOnceGoesToTheNearestMatch() {
        mark("Anvil", 5050, 0, 0);
        mark("Clam Reef", 5050, 564, 50);
        mark("Clam Reef", 5050, 112, 50);
        player.press("M");
        player.click("Search markers and ground");

        player.diskIsStuck = true;
        player.enter("clam");
        player.diskIsStuck = false;
        player.settle();

        SegmentTile own = player.sessions.member("ann").location().orElseThrow();
        assertThat(player.reads()).contains(" · " + (own.x() + 62) + ", " + own.y());
    }

    @Test
    void groundIsFoundByItsName() {
        record(5050, "gfx/tiles/beach");
        player.press("M");
        player.click("Search markers and ground");
        player.enter("beach");

        assertThat(player.sees()).contains("Beach", "0 tiles");
    }

    @Test
    void foundGroundLeavesTheListWithItsSegment() {
        SourceGrid grid = new SourceGrid(new GridId(1), 1, 0, 0, 1, Grid.filled("gfx/tiles/beach", 0));
        player.map.importFrom(List.of(new InMemorySource("isle", List.of(grid), List.of())), ImportOptions.DEFAULT);
        player.press("M");
        player.click("Search markers and ground");
        player.type("beach");
        assertThat(player.sees()).contains("Beach");

        player.map.undo();
        player.settle();

        assertThat(player.sees()).doesNotContain("Beach");
    }

    @Test
    void groundFoundOnOneMapIsNotListedOnTheNext() {
        record(5050, "gfx/tiles/beach");
        player.press("M");
        player.click("Search markers and ground");
        player.enter("beach");

        player.sessions.member("ann").useMap("solo");
        player.pass(Duration.ofSeconds(2));

        assertThat(player.sees()).contains("Nothing has that name").doesNotContain("Beach");
    }

    @Test
    void aClickOnTheMapLeavesAnOpenQuestionInFront() {
        mark("Camp", 5050, 10, 10);
        player.press("M");
        edit("Camp");
        player.click("Delete");
        player.click("◎ Follow");
        player.click("Delete it");

        assertThat(markers()).isEmpty();
    }

    @Test
    void anotherSegmentCanBeLookedAtButNotWalkedTo() {
        record(1, "gfx/tiles/mine");
        player.press("M");
        Box centre = whereIs("Astrid +1");
        player.click("Segments");
        player.click("Cave · 1 grid");

        player.clickAt(centre.x(), centre.y(), GLFW_MOUSE_BUTTON_LEFT, 0);

        assertThat(player.reads()).contains("no known entrance");
        assertThat(player.server.orders).isEmpty();
    }

    @Test
    void onlyChangedGroundOrOverlaysArePaintedAgain() {
        List<Picture> before = List.copyOf(player.canvas.pictures);
        assertThat(before).isNotEmpty();
        record(1, "gfx/tiles/mine");
        assertThat(player.canvas.pictures).isEqualTo(before);

        record(5050, "gfx/tiles/dirt");
        assertThat(player.canvas.pictures).hasSameSizeAs(before).isNotEqualTo(before);

        player.press("M");
        before = List.copyOf(player.canvas.pictures);
        player.click("Claims");
        assertThat(player.canvas.pictures).isNotEmpty().doesNotContainAnyElementsOf(before);
    }

    @Test
    void viewingFliesAndOffersNoChange() {
        mark("Clay", 5050, 10, 10);
        record(1, "gfx/tiles/mine");
        List<Segment> segments = player.map.snapshot().segments();
        long revision = player.map.snapshot().revision();
        player.view(segments.get(0).id());
        player.press("N", "M");
        assertThat(player.sees()).contains("Clay").doesNotContain("Import", "Undo", "New marker", "Log in");

        player.click("Segments");
        player.click("Cave · 1 grid");
        player.clickAt(500, 400, GLFW_MOUSE_BUTTON_LEFT, 0);
        player.send(new InputEvent.FilesDropped(List.of(Path.of("friend.hmap"))));
        player.settle();

        assertThat(player.hud.scene().map().orElseThrow().segment())
                .isEqualTo(segments.get(1).id());
        assertThat(player.lookingAt).isNotEqualTo(Position.ZERO);
        assertThat(player.reads()).contains("only being viewed");
        assertThat(player.map.snapshot().revision()).isEqualTo(revision);
    }

    /** The point that a character's name stands over. */
    private Box whereIs(String name) {
        Box label = player.find(name);
        return new Box(label.centreX(), label.centreY() + 17, 0, 0);
    }

    private void edit(String name) {
        player.click(name);
        player.click("✎");
    }

    private List<LocatedMarker> markers() {
        return player.map.snapshot().markers();
    }

    private void mark(String name, long grid, int x, int y) {
        player.map.addMarker(name, RED, new Place(new GridId(grid), x, y));
        player.settle();
    }

    private void record(long id, String tileset) {
        LiveGrid grid = new LiveGrid(new SessionGrid(0, 0), new GridId(id), Grid.filled(tileset, 0));
        player.map.record(List.of(grid), name -> false, true);
        player.settle();
    }
}
