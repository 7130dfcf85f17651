package cairn.mapfile.internal.file;

import cairn.mapfile.fault.MapException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small files whole or not at all, and for their owner's eyes only. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Creates the folder if need be. */
    public static void write(Path file, byte[] content) {
        try {
            Files.createDirectories(AtomicFile.folderOf(file));
        } catch (IOException e) {
            throw MapException.io("write", file, e);
        }
        try (AtomicFile out = AtomicFile.replacingPrivately(file)) {
            out.write(content);
            out.commit();
        }
    }
}
