package cairn.mapfile;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an empty map in memory, and audits the whole of it afterwards. */
abstract class AuditedMapTest {
    final ResCache store = new InMemoryResCache();
    final MapFile map = Sketch.open(store);

    @AfterEach
    final void audit() {
        assertThat(Sketch.open(store).snapshot().check().problems()).isEmpty();
    }

    final Grid stored(int x, int y) {
        return map.snapshot().grid(Sketch.id(x, y)).orElseThrow();
    }

    final GridEntry entry(int x, int y) {
        return map.snapshot()
                .locate(Sketch.id(x, y))
                .flatMap(map.snapshot()::entryAt)
                .orElseThrow();
    }
}
