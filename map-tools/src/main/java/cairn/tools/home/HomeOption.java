package cairn.tools.home;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --home} option, to mix into a command. */
public class HomeOption {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "The folder for all of Cairn's files (default: the system's data folder).")
    private @Nullable Path folder;

    public final Home home() {
        return folder == null ? Home.ofSystem() : new Home(folder);
    }

    /** A bare name that is no file in the current folder is that of a map in the home folder, which may be new. */
    protected final MapLocation orInHome(MapLocation typed) {
        if (typed instanceof MapLocation.InFile local
                && local.file().getParent() == null
                && !Files.isRegularFile(local.file())) {
            String name = local.file().toString();
            return home().mapNamed(name)
                    .or(() -> name.matches("[^.]+") && !Files.exists(local.file())
                            ? Optional.of(home().newMap(name))
                            : Optional.empty())
                    .<MapLocation>map(MapLocation.InFile::new)
                    .orElse(typed);
        }
        return typed;
    }
}
