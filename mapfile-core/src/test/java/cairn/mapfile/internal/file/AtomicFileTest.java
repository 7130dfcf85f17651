package cairn.mapfile.internal.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.MapFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class AtomicFileTest {
    @TempDir
    private Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivate() throws IOException {
        var ownersOnly = PosixFilePermissions.fromString("rw-------");
        Path file = Files.createFile(folder.resolve("secret"), PosixFilePermissions.asFileAttribute(ownersOnly));

        replace(file);

        assertThat(file).hasSize(1);
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(ownersOnly);
    }

    @Test
    void whatAKilledWriterLeftIsSweptAwayAndALiveOnesIsNot() throws IOException {
        Files.createFile(folder.resolve(".cairn-scratch-999999999-1"));
        try (AtomicFile slow = AtomicFile.replacing(folder.resolve("slow"))) {
            replace(folder.resolve("quick"));
            slow.commit();
        }

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slow", "quick");
    }

    @Test
    void noExportReplacesAMap() {
        Path file = folder.resolve("map.cairn");
        try (MapFile map = MapFile.openOrCreate(file)) {
            assertThatThrownBy(() -> map.snapshot().exportTo(file, ExportOptions.ALL))
                    .hasMessageContaining("which is a Cairn map");
        }

        assertThat(MapFile.isMap(file)).isTrue();
    }

    private static void replace(Path file) {
        try (AtomicFile next = AtomicFile.replacing(file)) {
            next.write(new byte[1]);
            next.commit();
        }
    }
}
