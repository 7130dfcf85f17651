package cairn.mapfile;

import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DeadPagesTest {
    private static final int SIDE = 50;

    private Path file;

    @BeforeEach
    void importGround(@TempDir Path folder) {
        file = folder.resolve("map.cairn");
        try (MapFile map = MapFile.openOrCreate(file)) {
            export().seen(1, 1).rectangle(0, 0, SIDE, SIDE).marker("Home", 1, 1).into(map);
        }
    }

    @Test
    void theLastToCloseLeavesOnlyThePagesOfTheIndex() {
        try (MapFile map = MapFile.open(file)) {
            walkEverywhere(map);
            export().rectangle(100, 100, 2, 2).into(map);
            assertThat(storedPages()).hasSizeGreaterThan(2 * pagesRead().size());
        }

        assertThat(storedPages()).isEqualTo(pagesRead());
        try (MapFile map = MapFile.open(file)) {
            map.undo();
            assertThat(map.snapshot().check()).isEqualTo(new CheckReport(SIDE * SIDE, 1, 1, List.of()));
        }
    }

    @Test
    void anOldSnapshotElsewhereStaysWhole() {
        try (MapFile reader = MapFile.openReadOnly(file)) {
            MapSnapshot old = reader.snapshot();
            try (MapFile map = MapFile.open(file)) {
                walkEverywhere(map);
            }

            assertThat(old.check()).isEqualTo(new CheckReport(SIDE * SIDE, 1, 1, List.of()));
            assertThat(old.grid(id(7, 7)).orElseThrow()).isEqualTo(ground(id(7, 7), 1));
        }
    }

    @Test
    void aDamagedIndexLosesNoPageAndStillCloses() {
        MapFile map = MapFile.open(file);
        walkEverywhere(map);
        Set<String> before = storedPages();
        try (ResCache store = SqliteResCache.open(file);
                RecordStore records = new RecordStore(store)) {
            long root = records.readHead(store.head()).index().root();
            store.stage(new Batch().put(RecordStore.pageName(root), new byte[10]));
        }

        map.close();

        assertThat(storedPages()).isEqualTo(before);
    }

    private static void walkEverywhere(MapFile map) {
        for (int y = 1; y < SIDE - 1; y += 3) {
            for (int x = 1; x < SIDE - 1; x += 3) {
                walk(map, x, y);
            }
        }
    }

    private Set<String> storedPages() {
        try (ResCache store = SqliteResCache.openReadOnly(file)) {
            return Set.copyOf(store.list(RecordStore.PAGE_PREFIX));
        }
    }

    /** Those that reading every row takes. */
    private Set<String> pagesRead() {
        try (ResCache store = SqliteResCache.openReadOnly(file);
                RecordStore records = new RecordStore(store)) {
            Index index = records.readHead(store.head()).index();
            Set<String> names = new HashSet<>();
            var unused = new Index(index.root(), index.recent(), number -> {
                        names.add(RecordStore.pageName(number));
                        return records.readPage(number);
                    })
                    .rows();
            return names;
        }
    }
}
