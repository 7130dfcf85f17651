package cairn.mapfile.internal.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.MapFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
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
        Files.createFile(folder.resolve(Leftovers.prefixOf(999_999_999) + 1));
        try (AtomicFile slow = AtomicFile.replacing(folder.resolve("slow"))) {
            replace(folder.resolve("quick"));
            slow.commit();
        }

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slow", "quick");
    }

    @Test
    void anotherMachinesUnfinishedFileStaysUntilItIsAWeekOld() throws IOException {
        Path busy = Files.createFile(folder.resolve(".cairn-scratch-999999999-e15e-1"));
        Path untagged = Files.createFile(folder.resolve(".cairn-scratch-999999999-2"));
        Path old = Files.createFile(folder.resolve(".cairn-scratch-999999999-e15e-3"));
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minus(Duration.ofDays(8))));

        replace(folder.resolve("mine"));

        assertThat(busy).exists();
        assertThat(untagged).exists();
        assertThat(old).doesNotExist();
    }

    @Test
    void aDeniedRenameOverAWritableFileMeansThatItIsInUse() throws IOException {
        Path open = Files.createFile(folder.resolve("open.hmap"));

        assertThat(AtomicFile.renameFailure(open, new AccessDeniedException("open.hmap")))
                .hasMessageEndingWith("in use by another program");
        assertThat(AtomicFile.renameFailure(folder.resolve("none"), new AccessDeniedException("none")))
                .hasMessageEndingWith("permission denied");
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
