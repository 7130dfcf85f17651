package cairn.tools.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import cairn.tools.Cli;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class UpkeepCommandsTest {
    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void importTwoFriends() {
        cli = Cli.in(folder);
        cli.run("map", "import", Cli.fixture(folder, "overlap-a.hmap")).succeeded();
        cli.run("map", "import", Cli.fixture(folder, "overlap-b.hmap")).succeeded();
    }

    private int grids(Object map) {
        return cli.run("map", "info", "--json", "--map", map)
                .json()
                .get("grids")
                .getAsInt();
    }

    @Test
    void undoSaysWhatItWouldDoThenDoesItAndRedoReversesIt() {
        int both = grids(cli.defaultMap());
        assertThat(cli.run("map", "undo", "--dry-run").succeeded().out())
                .contains("Would take back", "overlap-b.hmap", "would remove");
        assertThat(grids(cli.defaultMap())).isEqualTo(both);

        JsonObject undone = cli.run("map", "undo", "--json").json();
        assertThat(grids(cli.defaultMap()))
                .isLessThan(both)
                .isEqualTo(both
                        - undone.getAsJsonObject("effect").get("gridsRemoved").getAsInt());

        assertThat(cli.run("map", "redo").succeeded().out()).contains("Restored", "overlap-b.hmap");
        assertThat(grids(cli.defaultMap())).isEqualTo(both);
        cli.run("map", "redo").failed(1, "nothing to redo");
    }

    @Test
    void forgettingTheFirstFriendLeavesWhatTheSecondHolds() {
        Path alone = folder.resolve("alone.cairn");
        cli.run("map", "import", folder.resolve("overlap-b.hmap"), "--map", alone)
                .succeeded();

        cli.run("map", "forget", "--source", "overlap-a").succeeded();

        assertThat(grids(cli.defaultMap())).isEqualTo(grids(alone));
        cli.run("map", "forget", "--source", "overlap-a").failed(1, "no source", "overlap-b.hmap");
        cli.run("map", "forget").failed(2, "one of");
        cli.run("map", "forget", "--around", "Home").failed(2, "--radius");
    }

    @Test
    void backupAndRepairWriteWholeMapsAndReplaceNothing() {
        for (String command : List.of("backup", "repair")) {
            Path copy = folder.resolve(command + ".cairn");
            cli.run("map", command, copy).succeeded();

            assertThat(grids(copy)).isEqualTo(grids(cli.defaultMap()));
            cli.run("map", command, copy).failed(1, "will not overwrite");
        }
    }

    @Test
    void anExportSavesTheGroundOfAMapWhoseIndexIsDamaged() {
        int grids = grids(cli.defaultMap());
        try (ResCache store = SqliteResCache.open(cli.defaultMap())) {
            store.stage(new Batch().put("head", new byte[100]));
        }
        Path out = folder.resolve("out.hmap");

        assertThat(cli.run("map", "export", out).succeeded().err()).contains("damaged", "cairn map repair");
        assertThat(Cli.read(out).gridCount()).isEqualTo(grids);
    }

    @Test
    void picturesSitesAndSearchesLeaveOutADamagedGrid() {
        int grids = grids(cli.defaultMap());
        // Without the vacuum, the record's bytes would still be found in the file.
        SqliteResCache.vacuumAfter(
                cli.defaultMap(),
                store -> {
                    store.stage(new Batch().delete(store.list("grid/").get(0)));
                    return store;
                },
                why -> {});

        Cli.Result site = cli.run("map", "web", folder.resolve("site"), "--json");
        Cli.Result picture = cli.run("map", "render", folder.resolve("map.png"), "--segment", 1);
        Cli.Result search = cli.run("map", "search", "gfx/");

        assertThat(site.json().get("grids").getAsInt()).isEqualTo(grids - 1);
        for (Cli.Result each : List.of(site, picture, search)) {
            assertThat(each.succeeded().err()).contains("lacks 1 grid", "cairn map repair");
        }
    }

    @Test
    void anAddressInTheWrongPlaceIsQuotedWithoutItsPassword() {
        Cli.Result result = cli.run("map", "check", "postgresql://ann@village.invalid/v?password=hunter2");

        result.failed(2, "village.invalid");
        assertThat(result.err()).doesNotContain("hunter2");
    }
}
