package cairn.mapfile.internal.file;

import cairn.mapfile.fault.MapException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A map in a hidden folder beside the file that it is made for. Closing removes the folder. */
public final class ScratchMap implements AutoCloseable {
    private final Path target;
    private final Path folder;

    private ScratchMap(Path target, Path folder) {
        this.target = target;
        this.folder = folder;
    }

    public static ScratchMap beside(Path target) {
        Path parent = target.toAbsolutePath().resolveSibling(".");
        try {
            return new ScratchMap(target, Files.createTempDirectory(parent, Leftovers.prefixBeside(target)));
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
    }

    public Path file() {
        return folder.resolve(target.getFileName());
    }

    /** Gives the map, which must be closed, the target's name. False if another process has made that file meanwhile. */
    public boolean publish() {
        // Closing moves the log into the file, and does not tell if it could not.
        if (Files.exists(Path.of(file() + "-wal"))) {
            throw new MapException("cannot write " + target + ": the disk is full, or failing");
        }
        return AtomicFile.publishAsNew(file(), target);
    }

    @Override
    public void close() {
        Leftovers.delete(folder);
    }
}
