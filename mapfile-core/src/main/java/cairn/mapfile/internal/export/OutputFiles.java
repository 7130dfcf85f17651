package cairn.mapfile.internal.export;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.store.SqliteResCache;
import java.nio.file.Files;
import java.nio.file.Path;

/** Guards the files that users name for an export or a picture. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Refuses a target that is a Cairn map, so that a mistyped name cannot replace one. */
    public static Path requireNoMap(Path target) {
        if (Files.isRegularFile(target) && SqliteResCache.isStore(target)) {
            throw new MapException("will not overwrite " + target + ", which is a Cairn map");
        }
        return target;
    }
}
