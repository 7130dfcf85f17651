package cairn.tools.home;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --home} and {@code --map} options, to mix into a command. */
public final class MapOptions extends HomeOption {
    @Option(
            names = "--map",
            paramLabel = "FILE",
            description = "The map (default: that of the last real world played, else main).")
    private @Nullable Path file;

    /** The map that the user named, if any. */
    public Optional<Path> namedMap() {
        return Optional.ofNullable(file);
    }

    /** The named map, or else the default one. Neither it nor its folder need exist. */
    public Path map() {
        return file != null ? file : home().defaultMap();
    }
}
