package cairn.app.play;

import cairn.app.loop.ViewActivity;
import cairn.app.screen.Screen;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.client.Sources;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.file.ScratchMap;
import cairn.mapfile.source.MapSource;
import cairn.render.panel.Hud;
import cairn.tools.cli.Failure;
import cairn.tools.cli.TerminalText;
import cairn.tools.command.Maps;
import cairn.tools.home.MapLocation;
import cairn.tools.home.MapOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code cairn view}. A map is opened read-only; any other source is copied into a scratch map first. */
@Command(
        name = "view",
        description = "Fly over a map or an export, with no login. Nothing in it is changed.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExample:%n",
        footer = "  cairn view friend.hmap")
public final class ViewCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "A map, a .hmap, a folder of them, a client's cache directory or a fork's SQLite file.")
    private @Nullable Path source;

    @Option(names = "--name", paramLabel = "DB", description = "Which of a client's databases, if it has several.")
    private @Nullable String database;

    @Option(names = "--segment", paramLabel = "ID", description = "The segment to start in (default: the largest).")
    private @Nullable String segment;

    @Mixin
    private final ScreenOptions screenOptions = new ScreenOptions();

    @Mixin
    private final MapOptions files = new MapOptions();

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        if (source != null && files.namedMap().isPresent()) {
            throw new ParameterException(command.commandLine(), "give a SOURCE or --map, not both");
        }
        RunScope.run(scope -> {
            MapFile map = source == null ? scope.own(Maps.openReadOnly(files)) : open(source, scope);

            ViewedMaps others =
                    scope.own(new ViewedMaps(files.home(), command.commandLine().getErr()));
            others.keepCells(map, source == null ? files.location() : new MapLocation.InFile(source));
            SegmentId first = Maps.segment(map.snapshot(), segment).id();
            ClientContext client =
                    screenOptions.open(ScreenOptions.settingsIn(files.home()), List.of(), scope, command);
            Screen screen = client.screen(setup -> Hud.viewing(setup, map, first, others));
            client.run(new ViewActivity(screen, client.background()), screen);
        });
        return ExitCode.OK;
    }

    private MapFile open(Path path, RunScope scope) {
        if (MapFile.isMap(path)) {
            return scope.own(MapFile.openReadOnly(path));
        }
        List<MapSource> sources = Sources.at(path, Optional.ofNullable(database), Progress.NONE);
        ScratchMap scratch = scope.own(ScratchMap.beside(Path.of(System.getProperty("java.io.tmpdir"), "view.cairn")));
        MapFile map = scope.own(MapFile.openOrCreate(scratch.file()));
        PrintWriter err = command.commandLine().getErr();
        err.println("Reading " + TerminalText.line(path.toString()) + "...");
        Progress untilInterrupted = fraction -> {
            if (scope.isInterrupted()) {
                throw new Failure("stopped");
            }
        };
        int leftOut = map.importFrom(
                        sources, ImportOptions.DEFAULT.withUpdate(true).withProgress(untilInterrupted))
                .leftOutCount();
        if (leftOut > 0) {
            err.println("Not shown: " + leftOut + " of its records. cairn map import --dry-run lists them.");
        }
        return map;
    }
}
