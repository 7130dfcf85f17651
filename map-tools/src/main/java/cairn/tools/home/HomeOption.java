package cairn.tools.home;

import java.nio.file.Path;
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
}
