package cairn.mapfile.internal.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads the files that ship inside Cairn's jars, by a name relative to their owner's package. */
public final class Bundled {
    private Bundled() {}

    public static byte[] bytes(Class<?> owner, String name) {
        try {
            return Resources.toByteArray(requireNonNull(owner.getResource(name), name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Class<?> owner, String name) {
        return new String(bytes(owner, name), UTF_8);
    }
}
