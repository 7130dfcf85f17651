package cairn.app.play;

import cairn.app.console.Script;
import cairn.app.loop.Terminal;
import cairn.app.screen.Display;
import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.ResourceSource;
import cairn.mapfile.resource.Resources;
import cairn.render.settings.Settings;
import cairn.tools.cli.Failure;
import cairn.tools.home.Home;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that {@code play} and {@code view} share: a window or none, a script, and the game's art. */
final class ScreenOptions {
    @Option(names = "--headless", description = "Open no window. With no --script, read commands from standard input.")
    private boolean headless;

    @Option(
            names = "--script",
            paramLabel = "FILE",
            description = "Run console commands, one a line, and quit at the end. '-' is standard input.")
    private @Nullable Path scriptFile;

    @Option(
            names = "--game-cache",
            paramLabel = "DIR",
            description = "Where the game keeps its tile images, icons and sounds (default: the usual places).")
    private @Nullable Path gameCache;

    /** Reads the settings file at most once, and only if something needs it. */
    static Supplier<Settings> settingsIn(Home home) {
        return Suppliers.memoize(() -> Settings.load(home.settings(), Threads.pool("settings")));
    }

    /** Opens the window or the headless display, once the script is known to be readable. */
    ClientContext open(
            Supplier<Settings> settings, List<ResourceSource> downloads, RunScope scope, CommandSpec command) {
        boolean fromInput =
                scriptFile == null ? headless : scriptFile.toString().equals("-");
        Optional<Script> file =
                Optional.ofNullable(fromInput ? null : scriptFile).map(Script::of);
        List<ResourceSource> art = ImmutableList.copyOf(Iterables.concat(cachedArt(), downloads));
        ExecutorService background = Threads.pool("view");
        Display display = scope.own(headless ? Display.headless() : Display.window(settings.get()));
        if (file.filter(Script::needsDrawing).isPresent()) {
            display.tryOpenGl();
        }
        Resources resources = Resources.from(art, Threads.pool("resources"));
        return new ClientContext(
                display,
                fromInput ? Optional.of(Script.of(System.in, "standard input", display::wake)) : file,
                resources,
                art.isEmpty() ? Palette.builtIn() : Palette.refinedBy(resources.artwork()),
                new Terminal(
                        command.commandLine().getOut(), command.commandLine().getErr()),
                background,
                scope);
    }

    private List<ResourceSource> cachedArt() {
        if (gameCache == null) {
            return ClientFolders.ofThisComputer().resources();
        }
        List<ResourceSource> found = ClientFolders.of(List.of(gameCache)).resources();
        if (found.isEmpty()) {
            throw new Failure(gameCache + " is not a game client's cache");
        }
        return found;
    }
}
