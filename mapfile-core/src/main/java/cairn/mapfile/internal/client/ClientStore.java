package cairn.mapfile.internal.client;

import java.io.IOException;
import java.util.Optional;

/** A client's map from names to bytes, opened read-only and used by one thread. */
public interface ClientStore extends AutoCloseable {
    /** Room for an index of a quarter of a million markers, or a segment of a million grids. */
    int MAX_RECORD_BYTES = 24 << 20;

    /** An empty payload is a value, and not a missing name. */
    Optional<byte[]> read(String name) throws IOException;

    /** Gives a running client a moment to finish writing. A store with transactions need not. */
    default void awaitWriter() {}

    @Override
    default void close() {}

    static IOException tooLarge() {
        return new IOException("it is larger than " + (MAX_RECORD_BYTES >> 20) + " MiB");
    }
}
