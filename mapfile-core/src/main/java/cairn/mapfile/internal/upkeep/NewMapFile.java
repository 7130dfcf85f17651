package cairn.mapfile.internal.upkeep;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.ScratchMap;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
        try (ScratchMap scratch = ScratchMap.beside(target)) {
            T result;
            try (SqliteResCache store = SqliteResCache.openOrCreate(scratch.file())) {
                store.advanceHead(storeHead);
                result = fill.apply(store);
            }
            if (!scratch.publish()) {
                throw taken(target);
            }
            return result;
        }
    }

    private static MapException taken(Path target) {
        return new MapException("will not overwrite " + target + "; give a name that nothing has yet");
    }
}
