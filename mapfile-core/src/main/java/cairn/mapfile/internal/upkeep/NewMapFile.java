package cairn.mapfile.internal.upkeep;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.AtomicFile;
import cairn.mapfile.internal.file.Leftovers;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Function;

/** Writes a map file beside its target, which gets it only once it is whole. It never replaces a file. */
public final class NewMapFile {
    private NewMapFile() {}

    /**
     * Has the function fill an empty store, and publishes that.
     *
     * @param storeHead where the new store's count of commits starts
     */
    @CanIgnoreReturnValue
    public static <T> T write(Path target, long storeHead, Function<ResCache, T> fill) {
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) || Files.exists(Path.of(target + "-wal"))) {
            throw taken(target);
        }
        Path folder = scratchFolderBeside(target);
        try {
            Path file = folder.resolve("map.cairn");
            T result;
            try (SqliteResCache store = SqliteResCache.openOrCreate(file)) {
                store.advanceHead(storeHead);
                result = fill.apply(store);
            }
            // Closing moves the log into the file, and does not tell if it could not.
            if (Files.exists(Path.of(file + "-wal"))) {
                throw new MapException("cannot write " + target + ": the disk is full, or failing");
            }
            if (!AtomicFile.publishAsNew(file, target)) {
                throw taken(target);
            }
            return result;
        } finally {
            Leftovers.delete(folder);
        }
    }

    private static Path scratchFolderBeside(Path target) {
        try {
            return Files.createTempDirectory(
                    target.toAbsolutePath().resolveSibling("."), Leftovers.prefixBeside(target));
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
    }

    private static MapException taken(Path target) {
        return new MapException("will not overwrite " + target + "; give a name that nothing has yet");
    }
}
