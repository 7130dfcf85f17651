package cairn.tools.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.tools.Cli;
import cairn.tools.JavaCommand;
import cairn.tools.MapMain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Stops a real process as Ctrl-C does, while it reads an export that never ends. */
@DisabledOnOs(OS.WINDOWS)
class InterruptionTest {
    @Test
    void aCancelledImportTidiesUpAndFails(@TempDir Path folder) throws Exception {
        Path messages = folder.resolve("messages");
        List<String> command = JavaCommand.forTest(MapMain.class);
        command.addAll(List.of(
                "map",
                "import",
                "/dev/stdin",
                "--map",
                folder.resolve("new.cairn").toString()));
        Process cairn =
                new ProcessBuilder(command).redirectError(messages.toFile()).start();
        try {
            feedUntilItEnds(cairn);
            assertThat(cairn.waitFor()).isEqualTo(1);
        } finally {
            cairn.destroyForcibly();
        }

        assertThat(messages).content().contains("cairn: cancelled");
        assertThat(folder.toFile().list()).containsExactly("messages");
    }

    private static void feedUntilItEnds(Process cairn) throws IOException {
        byte[] export = Files.readAllBytes(Cli.FIXTURES.resolve("explored.hmap"));
        int signature = "Haven Mapfile 1".length();
        byte[] records =
                new InflaterInputStream(new ByteArrayInputStream(export, signature, export.length)).readAllBytes();
        try (OutputStream pipe = cairn.getOutputStream()) {
            pipe.write(export, 0, signature);
            OutputStream stored = new DeflaterOutputStream(pipe, new Deflater(Deflater.NO_COMPRESSION));
            stored.write(records); // More than a pipe holds, so the import is under way by now.
            cairn.toHandle().destroy();
            while (cairn.isAlive()) {
                stored.write(records);
            }
        } catch (IOException hungUp) {
            // It has stopped reading.
        }
    }
}
