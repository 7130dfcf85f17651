package cairn.render.mapview;

import cairn.mapfile.MapFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/** The maps that a viewer can switch to. It is asked off the UI thread, and so are its suppliers. */
@FunctionalInterface
public interface SavedMaps {
    /** Each file, and what opens it for reading. An opened map stays open until the program ends. */
    Map<Path, Supplier<MapFile>> list();
}
