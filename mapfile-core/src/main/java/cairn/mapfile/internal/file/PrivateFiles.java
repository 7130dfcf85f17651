package cairn.mapfile.internal.file;

import cairn.mapfile.fault.MapException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** Writes small files whole or not at all, and for their owner's eyes only. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Creates the folder if need be. */
    public static void write(Path file, byte[] content) {
        try {
            Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
            // A temporary file is created with mode 600, so there is no instant at which others could open it.
            Path aside = Files.createTempFile(Files.createDirectories(folder), "cairn", ".tmp");
            try {
                Files.write(aside, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                Files.move(aside, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(aside);
            }
        } catch (IOException e) {
            throw MapException.io("write", file, e);
        }
    }
}
