package cairn.tools.home;

import cairn.tools.cli.Failure;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --home} and {@code --map} options, to mix into a command. */
public final class MapOptions extends HomeOption {
    @Option(
            names = "--map",
            paramLabel = "FILE",
            converter = MapLocation.Converter.class,
            description = "The map: a file, a name from 'cairn map worlds', or a postgresql:// address"
                    + " (default: that of the last real world played, else main).")
    private @Nullable MapLocation named;

    /** The map that the user named, if any. */
    public Optional<MapLocation> namedMap() {
        return Optional.ofNullable(named).map(this::orInHome);
    }

    /** The named map, or else the default one. It need not exist. */
    public MapLocation location() {
        return namedMap().orElseGet(() -> new MapLocation.InFile(home().defaultMap()));
    }

    /** The {@link #location}, for work that only a file allows. */
    public Path map() {
        if (location() instanceof MapLocation.InFile local) {
            return local.file();
        }
        throw new Failure("this needs a map file on this computer, and " + location() + " is not one");
    }
}
