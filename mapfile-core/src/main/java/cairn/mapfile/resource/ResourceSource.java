package cairn.mapfile.resource;

import java.io.IOException;
import java.util.Optional;

/** A place that may hold resource files. Any thread may call, and a call may block. */
@FunctionalInterface
public interface ResourceSource {
    /** The file of a resource such as {@code gfx/tiles/grass}, in whichever version is here. */
    Optional<byte[]> fetch(String name) throws IOException;
}
