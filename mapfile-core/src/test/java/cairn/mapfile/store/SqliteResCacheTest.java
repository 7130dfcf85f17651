package cairn.mapfile.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class SqliteResCacheTest extends ResCacheContract {
    @TempDir
    private Path folder;

    @Override
    protected ResCache open() {
        return SqliteResCache.openOrCreate(file());
    }

    private Path file() {
        return folder.resolve("new folder").resolve("a map?mode=ro#%20.cairn");
    }

    @Test
    void refusesOtherFilesAndLeavesThemAsTheyAre() throws IOException, SQLException {
        Path text = Files.writeString(
                folder.resolve("notes"), "not a database, and long enough to be read as one. ".repeat(9));
        Path foreign = folder.resolve("foreign");
        run(foreign, "CREATE TABLE resource (name TEXT)");

        for (Path file : List.of(text, foreign)) {
            byte[] before = Files.readAllBytes(file);
            assertThatThrownBy(() -> SqliteResCache.openOrCreate(file)).hasMessageContaining("is not a Cairn map");
            assertThat(SqliteResCache.isStore(file)).isFalse();
            assertThat(file).hasBinaryContent(before);
        }
        assertThat(SqliteResCache.isStore(file())).isTrue();
        assertThatThrownBy(() -> SqliteResCache.open(folder)).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> SqliteResCache.open(folder.resolve("none"))).hasMessageContaining("there is no map");
    }

    @Test
    void refusesANewerFormat() throws SQLException {
        Path newer = folder.resolve("newer");
        SqliteResCache.openOrCreate(newer).close();
        run(newer, "PRAGMA user_version = 2");

        assertThatThrownBy(() -> SqliteResCache.open(newer)).hasMessageContaining("needs a newer Cairn");
    }

    @Test
    void aReadOnlyStoreRefusesWritesAndLeavesNoTrace() throws IOException {
        Path file = folder.resolve("alone");
        SqliteResCache.openOrCreate(file).close();
        byte[] before = Files.readAllBytes(file);
        try (ResCache readOnly = SqliteResCache.openReadOnly(file)) {
            assertThatThrownBy(() -> readOnly.stage(new Batch().put("name", new byte[1])))
                    .hasMessageContaining("read-only");
        }

        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("alone", "new folder");
    }

    @Test
    void aReaderWithNoLockNoticesAWriterWhetherItStaysOrHasGone() throws IOException, SQLException {
        Path file = folder.resolve("shared");
        SqliteResCache.openOrCreate(file).close();
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        try (SqliteConnection unlocked = new SqliteConnection(file, SqliteConnection.Access.UNLOCKED)) {
            assertThat(unlocked.isOutdated()).isFalse();
            try (ResCache writer = SqliteResCache.open(file)) {
                writer.stage(new Batch().put("name", new byte[1]));
                assertThat(unlocked.isOutdated()).isTrue();
            }
            assertThat(unlocked.isOutdated()).isTrue();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatIsMovedWhileOpenTakesNoWriteUntilItIsBack() throws IOException {
        Path file = folder.resolve("here");
        Batch batch = new Batch().put("name", new byte[1]);
        try (ResCache store = SqliteResCache.openOrCreate(file)) {
            store.stage(batch);
            Path moved = Files.move(file, folder.resolve("there"));

            assertThat(store.hazard()).isPresent();
            assertThatThrownBy(() -> store.stage(batch)).hasMessageContaining("moved or deleted");

            Files.move(moved, file);
            assertThat(store.commit(0, batch)).isTrue();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void closingAFileThatWasMovedLeavesItAloneAndSavesACopy() throws IOException {
        Path file = folder.resolve("here");
        ResCache store = SqliteResCache.openOrCreate(file);
        store.stage(new Batch().put("only in the log", new byte[1]));
        Path moved = Files.move(file, folder.resolve("there"));
        byte[] before = Files.readAllBytes(moved);

        String message = catchThrowable(store::close).getMessage();

        assertThat(moved).hasBinaryContent(before);
        try (ResCache copy = SqliteResCache.open(Path.of(message.replaceFirst(".*a whole copy is at ", "")))) {
            assertThat(copy.list("")).containsExactly("only in the log");
        }
    }

    private static void run(Path file, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    @Test
    void workStandsAndIsNotReportedAsFailedIfOnlyTheShrinkingFails() throws SQLException {
        Path file = folder.resolve("stuck");
        SqliteResCache.openOrCreate(file).close();
        // Like a full disk, an index that cannot be copied stops the shrinking alone.
        run(file, "CREATE TABLE other (text); CREATE INDEX sorted ON other (text COLLATE NOCASE)");
        run(file, "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, 'NOCASE', 'UNKNOWN')");
        List<String> reasons = new ArrayList<>();

        boolean committed = SqliteResCache.vacuumAfter(
                file, store -> store.commit(0, new Batch().put("name", new byte[1])), reasons::add);

        assertThat(committed).isTrue();
        assertThat(reasons).singleElement().asString().contains("UNKNOWN");
        try (ResCache store = SqliteResCache.open(file)) {
            assertThat(store.read("name")).isPresent();
        }
    }
}
