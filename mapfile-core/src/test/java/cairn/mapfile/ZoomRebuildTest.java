package cairn.mapfile;

import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.store.ResCache;
import com.google.common.reflect.Reflection;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Building zoom cells from stored ground, and the reads that it takes. */
final class ZoomRebuildTest extends AuditedMapTest {
    private static final SegmentId FIRST = new SegmentId(1);
    private static final CellKey TOP = new CellKey(FIRST, 5, 0, 0);

    private final List<String> reads = new ArrayList<>();
    private final MapFile watched = open(Reflection.newProxy(ResCache.class, (proxy, method, arguments) -> {
        if (method.getName().equals("read")) {
            reads.add((String) arguments[0]);
        }
        return method.invoke(store, arguments);
    }));

    @Test
    void aThousandChangesUnderACellCostOneRebuildAndOnlyWhenItIsAskedFor() {
        walk(watched, 1, 1);
        ZoomGrid before = watched.snapshot().cell(TOP).orElseThrow();
        reads.clear();

        export().rectangle(0, 0, 32, 32).into(watched);
        assertThat(reads).noneMatch(name -> name.startsWith("zoom/"));

        reads.clear();
        assertThat(watched.snapshot().cell(TOP).orElseThrow()).isNotEqualTo(before);
        assertThat(reads.stream().filter(name -> name.startsWith("grid/")))
                .hasSizeBetween(1000, 1024)
                .doesNotHaveDuplicates();
    }

    @Test
    void aStoredUnknownVersionIsStillUnknownInTheCellsAbove() {
        walk(map, 1, 1);

        ZoomGrid cell = open(store).snapshot().cell(TOP).orElseThrow();

        assertThat(cell.grid().tileset(0).ref().version()).isEqualTo(ResourceRef.ANY_VERSION);
    }

    @Test
    void aCornerThatIsNoMultipleOfTheCellsSizeIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new CellKey(FIRST, 2, 4, -2));
    }
}
