package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import cairn.render.ui.Box;
import cairn.render.window.InputEvent;
import cairn.testkit.client.ClientRecords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransfersTest {
    private final HudDriver player = new HudDriver().online("ann");
    private final long gridsAtFirst = player.map.snapshot().gridCount();

    @TempDir
    Path folder;

    @BeforeEach
    void exportAFriendsMap() {
        try (MapFile friend = MapFile.inMemory()) {
            GridId id = new GridId(1);
            friend.record(
                    List.of(new LiveGrid(new SessionGrid(0, 0), id, Grid.filled("gfx/tiles/mine", 0))),
                    name -> false,
                    true);
            friend.addMarker("Ore", new MarkerStyle.Flag(-1, true), new Place(id, 5, 5));
            friend.snapshot().exportTo(folder.resolve("friend.hmap"), ExportOptions.ALL);
        }
        player.settings.put("folder", folder.toString());
    }

    @Test
    void aDroppedFileImportsAndCanBeUndone() {
        drop("friend.hmap");
        assertThat(player.reads()).contains("Imported 1 grid and 1 marker.", "shares no grid with the map");
        player.pass(Duration.ofSeconds(10));

        player.press("M");
        player.click("Undo");
        assertThat(player.reads()).contains("Undo “import friend.hmap”?");
        assertThat(gridsAdded()).isOne();
        player.click("Undo it");

        assertThat(gridsAdded()).isZero();
        assertThat(player.sees()).doesNotContain("Ore");
    }

    @Test
    void aSourceIsListedAndCanBeForgotten() {
        drop("friend.hmap");
        player.pass(Duration.ofSeconds(10));
        player.press("M");
        player.click("…");
        player.click("Sources…");
        assertThat(player.reads()).contains("1 grid and 1 marker, of which 1 and 1 from nobody else");
        player.click(player.map.snapshot().provenance().sources().get(0).name());
        player.click("Forget it");

        assertThat(gridsAdded()).isZero();
    }

    @Test
    void aStoreOfSeveralMapsAsksWhichToImport() throws IOException {
        String world = player.map.snapshot().genus().orElseThrow();
        for (int grids = 1; grids <= 2; grids++) {
            ClientRecords.Cell[] cells = IntStream.range(0, grids)
                    .mapToObj(x -> new ClientRecords.Cell(70 + x, x, 0))
                    .toArray(ClientRecords.Cell[]::new);
            new ClientRecords("map/" + world + "/alt" + grids + "/")
                    .explored(1, cells)
                    .index(List.of(1L))
                    .writeCache(folder.resolve("cache"), ClientRecords.MAP_IDENTITY);
        }
        drop("cache");
        assertThat(gridsAdded()).isZero();

        player.click(world + "/alt1 · 1 grid");
        assertThat(gridsAdded()).isOne();
    }

    @Test
    void aCancelledImportChangesNothing() {
        player.diskIsStuck = true;
        drop("friend.hmap");
        assertThat(player.sees()).contains("Importing 0%");

        player.click("Cancel");
        player.diskIsStuck = false;
        player.settle();

        assertThat(player.sees()).contains("Cancelled. Nothing was changed.").doesNotContain("Cancel");
        assertThat(gridsAdded()).isZero();
    }

    @Test
    void aFileThatIsNoExportIsRefusedByName() throws IOException {
        Files.writeString(folder.resolve("notes.hmap"), "milk, eggs");

        drop("notes.hmap");

        assertThat(player.reads().replace(" ", "")).contains("notes.hmap").doesNotContain("Exception");
        assertThat(gridsAdded()).isZero();
    }

    @Test
    void thePickerImportsAListedFile() {
        player.press("M");
        player.click("Import");
        player.click("friend.hmap");
        player.press("Enter");

        assertThat(gridsAdded()).isOne();
    }

    @Test
    void anExportAsksBeforeItReplacesAFile() throws IOException {
        Path file = folder.resolve("friend.hmap");
        byte[] before = Files.readAllBytes(file);
        player.press("M");
        player.click("Export");
        player.enter("friend");
        assertThat(file).hasBinaryContent(before);

        player.click("Replace");

        try (MapFile copy = MapFile.inMemory()) {
            assertThat(copy.importFrom(List.of(HmapFile.at(file)), ImportOptions.DEFAULT)
                            .added())
                    .isEqualTo(gridsAtFirst);
        }
    }

    @Test
    void ownMarkersAreAllButTheGamesAsOnTheCommandLine() {
        ResourceRef icon = new ResourceRef("gfx/terobjs/mm/well", 1);
        Place place = new Place(new GridId(5050), 1, 1);
        player.map.addMarker("Flag", new MarkerStyle.Flag(-1, true), place);
        player.map.addMarker(
                "Fork's", new MarkerStyle.ForkIcon(MarkerStyle.ForkKind.ENTRANCE, Color.WHITE, icon), place);
        player.map.addMarker("Game's", new MarkerStyle.Icon(icon, 0), place);
        player.press("M");
        player.click("Export");
        player.click("Leave out my own markers");
        player.enter("shared");

        try (MapFile copy = MapFile.inMemory()) {
            copy.importFrom(List.of(HmapFile.at(folder.resolve("shared.hmap"))), ImportOptions.DEFAULT);
            assertThat(copy.snapshot().markers())
                    .extracting(located -> located.marker().name())
                    .containsExactly("Game's");
        }
    }

    @Test
    void aSecondClickOnExportReplacesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("map.hmap"), "last week's");
        player.press("M");
        player.click("Export");
        Box button = player.find("Export");

        player.clickAt(button.centreX(), button.centreY(), GLFW_MOUSE_BUTTON_LEFT, 0);
        assertThat(player.sees()).contains("Replace");
        player.clickAt(button.centreX(), button.centreY(), GLFW_MOUSE_BUTTON_LEFT, 0);

        assertThat(file).hasContent("last week's");
    }

    @Test
    void aListedFileImportsThoughItsNameCouldNotBeTyped() throws IOException {
        Files.move(folder.resolve("friend.hmap"), folder.resolve(" friend.hmap"));
        player.press("M");
        player.click("Import");
        player.click(" friend.hmap");
        player.press("Enter");

        assertThat(gridsAdded()).isOne();
    }

    private void drop(String name) {
        player.send(new InputEvent.FilesDropped(List.of(folder.resolve(name))));
        player.settle();
    }

    private long gridsAdded() {
        return player.map.snapshot().gridCount() - gridsAtFirst;
    }
}
