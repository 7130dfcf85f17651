package cairn.app.play;

import cairn.tools.home.HomeOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --home} and {@code --map} for playing, where the world and not the last game decides the default map. */
final class PlayFiles extends HomeOption {
    @Option(names = "--map", paramLabel = "FILE", description = "Record into this map (default: the world's own).")
    private @Nullable Path file;

    Optional<Path> namedMap() {
        return Optional.ofNullable(file);
    }
}
