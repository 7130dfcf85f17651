package cairn.app.play;

import cairn.tools.home.HomeOption;
import cairn.tools.home.MapLocation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --home} and {@code --map} for playing, where the world and not the last game decides the default map. */
final class PlayFiles extends HomeOption {
    @Option(
            names = "--map",
            paramLabel = "FILE",
            converter = MapLocation.Converter.class,
            description = "Record into this map (default: the world's own).")
    private @Nullable MapLocation named;

    Optional<MapLocation> namedMap() {
        return Optional.ofNullable(named).map(this::orInHome);
    }
}
