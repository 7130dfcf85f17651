package cairn.mapfile;

import static cairn.mapfile.Sketch.around;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ZoomTest extends AuditedMapTest {
    private static final SegmentId FIRST = new SegmentId(1);
    private static final int TOP = 3;

    @Test
    void unexploredGroundNeitherVotesNorHasAHeight() {
        map.record(
                List.of(new LiveGrid(new SessionGrid(0, 0), id(0, 0), Grid.filled("grass", 40))),
                tileset -> false,
                false);
        ZoomGrid cell = map.snapshot().cell(new CellKey(FIRST, 7, 0, 0)).orElseThrow();

        assertThat(IntStream.range(0, Grid.TILES).filter(cell::isExplored)).containsExactly(0);
        assertThat(cell.grid().tileset(0).name()).isEqualTo("grass");
        assertThat(cell.grid().heights().at(0)).isEqualTo(40);
    }

    @Test
    void anEmptyCellIsKnownWithNoGridToRead() {
        walk(map, 1, 1);
        ResCache indexOnly = new InMemoryResCache();
        indexOnly.stage(new Batch().put("head", store.read("head").orElseThrow()));

        assertThat(open(indexOnly).snapshot().cell(new CellKey(FIRST, TOP, 8, 8)))
                .isInstanceOf(Lookup.Absent.class);
    }

    @Test
    void aStoredCellIsUsedUntilItsGroundChangesAndAnOldSnapshotKeepsItsOwn() {
        walk(map, 1, 1);
        CellKey key = new CellKey(FIRST, TOP, 0, 0);
        MapSnapshot before = map.snapshot();
        ZoomGrid old = before.cell(key).orElseThrow();
        walk(map, 1, 1);
        assertThat(map.snapshot().cell(key).orElseThrow()).isSameAs(old);

        walk(map, 3, 3);
        assertThat(map.snapshot().cell(key).value())
                .isEqualTo(rebuilt(map.snapshot(), key))
                .isNotEqualTo(Optional.of(old));
        assertThat(before.cell(key).orElseThrow()).isEqualTo(old);
    }

    @Test
    void everyLevelMatchesItsSnapshotWhileGroundChangesAndAfterReopening(@TempDir Path folder) {
        Path file = folder.resolve("zoom.cairn");
        AtomicBoolean writing = new AtomicBoolean(true);
        try (MapFile shared = MapFile.openOrCreate(file)) {
            export().rectangle(0, 0, 8, 8).into(shared);
            List<CompletableFuture<Void>> readers = Stream.generate(() -> CompletableFuture.runAsync(
                            () -> {
                                do {
                                    assertEveryLevelIsFresh(shared.snapshot());
                                } while (writing.get());
                            },
                            work -> new Thread(work).start()))
                    .limit(2)
                    .toList();
            for (int version = 1; version <= 40; version++) {
                shared.record(around(1 + version % 6, 1 + version / 7, version), tileset -> false, false);
                var unused = shared.snapshot().cell(new CellKey(FIRST, TOP, 0, 0));
            }
            writing.set(false);
            readers.forEach(CompletableFuture::join);
        }
        try (MapFile reopened = MapFile.open(file)) {
            assertEveryLevelIsFresh(reopened.snapshot());
        }
    }

    @Test
    void aReadOnlyMapHasEveryLevel(@TempDir Path folder) {
        Path file = folder.resolve("zoom.cairn");
        try (MapFile writable = MapFile.openOrCreate(file)) {
            export().rectangle(0, 0, 8, 8).into(writable);
        }
        try (ResCache readOnly = SqliteResCache.openReadOnly(file)) {
            assertEveryLevelIsFresh(open(readOnly).snapshot());
        }
    }

    @Test
    void aPeekSaysNotLoadedUntilTheBackgroundHasRun() {
        export().rectangle(0, 0, 20, 20).into(map);
        Queue<Runnable> background = new ArrayDeque<>();
        Peek peek = MapFile.open(store, Clock.systemUTC(), background::add)
                .snapshot()
                .peek();
        CellKey key = new CellKey(FIRST, 1, 2, 2);

        assertThat(peek.cell(key)).isInstanceOf(Lookup.NotLoaded.class);
        assertThat(peek.cell(key)).isInstanceOf(Lookup.NotLoaded.class);
        assertThat(background).hasSize(1);
        background.remove().run();
        assertThat(peek.cell(key).value()).isEqualTo(rebuilt(map.snapshot(), key));
    }

    private static void assertEveryLevelIsFresh(MapSnapshot map) {
        for (int level = 1; level <= TOP; level++) {
            for (int corner = 0; corner < 8; corner += 1 << level) {
                CellKey key = new CellKey(FIRST, level, corner, corner);
                assertThat(map.cell(key).value()).isEqualTo(rebuilt(map, key));
            }
        }
    }

    static Optional<ZoomGrid> rebuilt(MapSnapshot map, CellKey key) {
        if (key.level() == 0) {
            return map.grid(key.corner()).value().map(ZoomGrid::of);
        }
        List<Optional<ZoomGrid>> children =
                key.children().stream().map(child -> rebuilt(map, child)).toList();
        return children.stream().anyMatch(Optional::isPresent)
                ? Optional.of(ZoomGrid.above(children))
                : Optional.empty();
    }
}
