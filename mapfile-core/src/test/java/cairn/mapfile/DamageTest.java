package cairn.mapfile;

import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class DamageTest {
    private final ResCache store = new InMemoryResCache();

    @BeforeEach
    void fill() {
        try (MapFile map = open(store)) {
            export().rectangle(0, 0, 16, 16).marker("Home", 1, 1).into(map);
            var unused = map.snapshot().cell(new CellKey(new SegmentId(1), 1, 0, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid/", "page/", "log/"})
    void checkFindsAFlippedBitAndAMissingRecord(String kind) {
        String name = flipBit(kind);
        assertThat(open(store).snapshot().check().problems())
                .anyMatch(problem -> problem.contains(name + " fails its checksum"));

        store.stage(new Batch().delete(name));
        assertThat(open(store).snapshot().check().problems())
                .anyMatch(problem -> problem.contains(name + " is missing"));
    }

    @Test
    void aDamagedHeadIsNotTakenForAnEmptyMap() {
        flipBit("head");
        assertThatThrownBy(() -> open(store)).hasMessageContaining("damaged");

        store.stage(new Batch().delete("head"));
        assertThatThrownBy(() -> open(store)).hasMessageContaining("damaged");
    }

    @Test
    void aDamagedGridIsNotAbsentAndCostsAnExportOnlyItself(@TempDir Path folder) {
        flipBit("grid/");
        MapSnapshot map = open(store).snapshot();
        ExportReport report = map.exportTo(folder.resolve("rest.hmap"), ExportOptions.ALL);

        assertThat(map.grid(id(0, 0))).isInstanceOf(Lookup.Damaged.class);
        assertThat(map.grid(id(99, 0))).isInstanceOf(Lookup.Absent.class);
        assertThat(report.damaged()).containsExactly(id(0, 0));
        assertThat(report.grids()).isEqualTo(255);
    }

    @Test
    void walkingOverADamagedGridHealsIt() {
        flipBit("grid/");
        MapFile map = open(store);
        walk(map, 1, 1);

        assertThat(map.snapshot().check().problems()).isEmpty();
    }

    @Test
    void aDamagedZoomCellIsBuiltAgain() {
        flipBit("zoom/");
        MapSnapshot map = open(store).snapshot();
        CellKey key = new CellKey(new SegmentId(1), 1, 0, 0);

        assertThat(map.cell(key).value()).isPresent().isEqualTo(ZoomTest.rebuilt(map, key));
    }

    @CanIgnoreReturnValue
    private String flipBit(String prefix) {
        String name = store.list(prefix).get(0);
        byte[] bytes = store.read(name).orElseThrow().clone();
        bytes[bytes.length / 2] ^= 4;
        store.stage(new Batch().put(name, bytes));
        return name;
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid/", "page/"})
    void aRecordUnderAnotherNameIsNotBelieved(String kind) {
        List<String> names = store.list(kind);
        store.stage(new Batch().put(names.get(0), store.read(names.get(1)).orElseThrow()));

        assertThat(open(store).snapshot().grid(id(0, 0))).isInstanceOf(Lookup.Damaged.class);
    }
}
