package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.SecretPlace;
import cairn.render.ui.Box;
import cairn.render.window.InputEvent;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Secrets, names, entrances and forgetting, through the map window. */
class MapKeepingTest {
    private static final GridId HOME = new GridId(5050);

    private final HudDriver player = new HudDriver().online("ann");

    @TempDir
    Path folder;

    @Test
    void aNewMarkerCanBeSecretAndSharedFromTheStart() {
        player.press("N");
        player.click("Keep it secret");
        player.click("Share with the village");
        player.enter("Base");

        MapSnapshot map = player.map.snapshot();
        assertThat(map.secrets())
                .extracting(SecretPlace::name, SecretPlace::radius)
                .containsExactly(tuple("Base", 200));
        assertThat(map.isShared(map.markers().get(0).marker())).isTrue();
    }

    @Test
    void aSecretOutlastsARenamingAndEndsWhenItsBoxIsCleared() {
        Marker base = mark("Base", HOME, 10, 10);
        player.map.edit(editor -> editor.addSecret(base.id(), 70));
        player.press("M");

        edit("Base");
        assertThat(player.sees()).contains("70");
        player.enter("Camp");
        assertThat(player.map.snapshot().secrets())
                .extracting(SecretPlace::radius)
                .containsExactly(70);
        assertThat(player.map.snapshot().isShared(base)).isFalse();

        edit("Camp");
        player.click("Keep it secret");
        player.click("Save");
        assertThat(player.map.snapshot().secrets()).isEmpty();
    }

    @Test
    void anExportKeepsSecretsInAndSaysSo() {
        Marker vault = mark("Vault", record(1, "mine"), 50, 50);
        player.map.edit(editor -> editor.addSecret(vault.id(), 20));
        player.settings.put("folder", folder.toString());
        player.press("M");
        player.click("Export");
        player.enter("out");

        assertThat(player.reads()).contains("Kept private: 1 grid and 1 marker.");
        try (MapFile copy = MapFile.inMemory()) {
            copy.importFrom(List.of(HmapFile.at(folder.resolve("out.hmap"))), ImportOptions.DEFAULT);
            assertThat(copy.snapshot().locate(HOME)).isPresent();
            assertThat(copy.snapshot().locate(new GridId(1))).isEmpty();
            assertThat(copy.snapshot().markers()).isEmpty();
        }
    }

    @Test
    void anUndoThatLiftsASecretSaysSoFirstAndCanBeRedone() {
        Marker base = mark("Base", HOME, 10, 10);
        player.map.edit(editor -> editor.addSecret(base.id(), 70));
        player.press("M");
        player.click("Undo");
        assertThat(player.reads()).contains("“Base” will no longer be secret");
        player.click("Undo it");
        assertThat(player.map.snapshot().secrets()).isEmpty();

        player.click("…");
        player.click("Redo");
        player.click("Redo it");
        assertThat(player.map.snapshot().secrets()).hasSize(1);
    }

    @Test
    void interiorsFoldAwayAndASegmentCanBeNamedAndForgotten() {
        GridId cave = record(1, "mine");
        record(2, "nil");
        player.press("M");
        player.click("Segments");
        assertThat(player.sees()).contains("Surface", "▸ 1 interior").doesNotContain("Interior · 1 grid");
        player.click("▸ 1 interior");
        assertThat(player.sees()).contains("Interior · 1 grid");

        player.click("Cave · 1 grid");
        player.click("✎");
        player.click("Name it…");
        player.enter("Silver mine");
        assertThat(player.map.snapshot().segmentNames()).containsValue("Silver mine");

        player.click("✎");
        player.click("Forget it…");
        assertThat(player.reads()).contains("Forget “Silver mine”? It removes 1 grid");
        player.click("Forget it");
        assertThat(player.map.snapshot().locate(cave)).isEmpty();
    }

    @Test
    void aClickOnAnEntranceGoesThroughToACaveDrawnOverItsSurface() {
        player.map.recordEntrance(new Place(HOME, 20, 70), new Place(record(1, "mine"), 7, 8));
        player.press("M");
        assertThat(player.sees()).contains("Caves below");
        Box name = player.find("Astrid");
        player.clickAt(name.centreX() - 30, name.centreY() + 17 + 20, GLFW_MOUSE_BUTTON_LEFT, 0);

        assertThat(player.reads()).contains(" · 7, 8");
        assertThat(player.server.orders).isEmpty();
        int withSurface = player.canvas.pictures.size();
        player.click("Surface above");
        assertThat(player.canvas.pictures).hasSizeLessThan(withSurface);
    }

    @Test
    void twoMarkersAreLinkedAsAnEntrance() {
        Marker top = mark("Shaft", HOME, 10, 10);
        Marker bottom = mark("Ladder", record(1, "mine"), 30, 30);
        player.press("M");
        Box middle = player.find("Astrid").moved(0, 17);

        player.click("Shaft");
        player.clickAt(middle.centreX(), middle.centreY(), GLFW_MOUSE_BUTTON_LEFT, 0);
        player.click("Link as an entrance…");
        player.click("Ladder");
        player.clickAt(middle.centreX(), middle.centreY(), GLFW_MOUSE_BUTTON_LEFT, 0);
        player.click("Link to “Shaft”");

        assertThat(player.map.snapshot().entrances())
                .extracting(way -> way.entrance().from(), way -> way.entrance().to())
                .containsExactly(tuple(top.place(), bottom.place()));
    }

    @Test
    void aSecretWhoseMarkerIsGoneCanStillBeLifted() {
        Marker base = mark("Base", HOME, 10, 10);
        player.map.edit(editor -> editor.addSecret(base.id(), 70));
        player.map.removeMarker(base.id());
        player.press("M");
        player.click("…");
        player.click("Secrets…");
        player.click("Base");
        assertThat(player.map.snapshot().secrets()).hasSize(1);

        player.click("Reveal it");
        assertThat(player.map.snapshot().secrets()).isEmpty();
    }

    @Test
    void aMenuAboutOneMapDoesNotActOnTheNext() {
        player.online("bob").sessions.member("bob").useMap("solo");
        player.press("M");
        player.click("Segments");
        player.click("✎");
        assertThat(player.sees()).contains("Share despite secrets");

        player.press("2");

        assertThat(player.sees()).doesNotContain("Share despite secrets");
    }

    @Test
    void aDoubleClickOnSaveWithinOneFrameMakesOneMarker() {
        player.press("N");
        Box save = player.find("Save");
        for (int click = 0; click < 2; click++) {
            player.send(new InputEvent.ButtonPressed(save.centreX(), save.centreY(), GLFW_MOUSE_BUTTON_LEFT, 0));
            player.send(new InputEvent.ButtonReleased(save.centreX(), save.centreY(), GLFW_MOUSE_BUTTON_LEFT, 0));
        }
        player.settle();

        assertThat(player.map.snapshot().markers()).hasSize(1);
    }

    @Test
    void theViewerSwitchesToAnotherMap() {
        try (MapFile other = MapFile.inMemory()) {
            other.record(List.of(liveGrid(9, "mine")), name -> false, true);
            player.savedMaps.put(Path.of("last-world.cairn"), other);
            player.view(player.map.snapshot().segments().get(0).id());
            player.press("M");
            player.click("Other maps");
            player.click("last-world");

            assertThat(player.hud.map()).containsSame(other);
            assertThat(player.sees()).contains("1 grid in 1 segment");
        }
    }

    private void edit(String name) {
        player.click(name);
        player.click("✎");
    }

    private Marker mark(String name, GridId grid, int x, int y) {
        return player.map.addMarker(name, new MarkerStyle.Flag(-1, true), new Place(grid, x, y));
    }

    @CanIgnoreReturnValue
    private GridId record(long id, String tileset) {
        player.map.record(List.of(liveGrid(id, tileset)), name -> false, true);
        return new GridId(id);
    }

    private static LiveGrid liveGrid(long id, String tileset) {
        return new LiveGrid(new SessionGrid(0, 0), new GridId(id), Grid.filled("gfx/tiles/" + tileset, 0));
    }
}
