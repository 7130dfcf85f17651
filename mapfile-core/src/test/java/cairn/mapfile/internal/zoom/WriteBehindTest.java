package cairn.mapfile.internal.zoom;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class WriteBehindTest {
    private static final byte[] LARGE = new byte[300_000];

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aReaderWaitsForNoWriterWhetherTheExecutorIsDirectOrBusy(boolean direct) {
        Path file = folder.resolve("map.cairn");
        try (ResCache store = SqliteResCache.openOrCreate(file);
                ResCache writer = SqliteResCache.open(file)) {
            WriteBehind cells = new WriteBehind(store, direct ? Runnable::run : task -> {});
            // The write lock is held for as long as the puts take, so a put that waited for it would never end.
            writer.reserved(() -> {
                IntStream.range(0, 70).forEach(i -> cells.put("cell" + i, LARGE, i == 69));
                return true;
            });

            assertThat(store.list("cell")).isEmpty();
            assertThat(cells.read("cell69")).isPresent();
            assertThat(cells.read("cell68")).as("a cheap cell past the limit").isEmpty();

            IntStream.range(0, 2).forEach(i -> cells.put("later" + i, LARGE, false));
            assertThat(store.list("cell")).as("once the writer has gone").contains("cell0");
        }
    }

    @Test
    void costlyRecordsThatTheStoreRefusesStayInMemory() {
        Path file = folder.resolve("map.cairn");
        SqliteResCache.openOrCreate(file).close();
        try (ResCache readOnly = SqliteResCache.openReadOnly(file)) {
            WriteBehind cells = new WriteBehind(readOnly, Runnable::run);
            cells.put("costly", new byte[1], true);
            cells.put("cheap", new byte[1], false);
            cells.flush();

            assertThat(cells.read("costly")).isPresent();
            assertThat(cells.read("cheap")).isEmpty();
        }
    }
}
