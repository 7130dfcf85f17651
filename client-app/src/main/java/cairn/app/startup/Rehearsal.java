package cairn.app.startup;

import cairn.app.Main;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.tools.home.Home;
import com.google.common.base.Splitter;
import com.google.common.reflect.ClassPath;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Runs the usual commands on a tiny map, only so that the JVM can note which classes they load. */
final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            "map export DIR/a.hmap --since 2020-01-01",
            "map merge DIR/a.hmap -o DIR/b.hmap",
            "map import DIR/b.hmap --map DIR/new.cairn",
            "map import DIR/a.hmap --update --json",
            "map info",
            "map info --json",
            "map check",
            "map history",
            "map markers",
            "map markers add Well --near Home",
            "map render DIR/a.png --level 1",
            "map web DIR/site",
            "map search grass --near Home",
            "map undo",
            "map compact",
            "play --headless --characters 1 --script DIR/script.txt");

    private static final String SCRIPT = ":session where\n";

    /** A rehearsal opens no window, so it would not come across these. */
    private static final Pattern FOR_DRAWING = Pattern.compile(
            "(cairn\\.render\\..*|org\\.lwjgl\\.(glfw\\.GLFW|nanovg\\.NanoVG|opengl\\.GL(Capabilities|[1-3]\\dC)?))(\\$.*)?");

    private Rehearsal() {}

    /** The argument is a folder to work in. */
    public static void main(String[] args) throws IOException {
        run(Path.of(args[0]));
        ClassPath classPath = ClassPath.from(Rehearsal.class.getClassLoader());
        for (ClassPath.ClassInfo found : classPath.getAllClasses()) {
            if (FOR_DRAWING.matcher(found.getName()).matches()) {
                Class<?> unused = found.load();
            }
        }
    }

    /** Returns the commands that failed. */
    @CanIgnoreReturnValue
    static List<String> run(Path folder) throws IOException {
        seed(new Home(folder).mainMap());
        Files.writeString(folder.resolve("script.txt"), SCRIPT);
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        List<String> failed = new ArrayList<>();
        for (String command : COMMANDS) {
            String[] words = Splitter.on(' ')
                    .splitToStream(command + " --home DIR")
                    .map(word -> word.replace("DIR", folder.toString()))
                    .toArray(String[]::new);
            if (Main.run(nowhere, nowhere, words) != 0) {
                failed.add(command);
            }
        }
        return failed;
    }

    private static void seed(Path file) {
        long now = System.currentTimeMillis();
        List<SourceGrid> grids = IntStream.rangeClosed(1, 4)
                .mapToObj(x -> new SourceGrid(new GridId(x), 1, x, 0, now, Grid.filled("gfx/tiles/grass", x)))
                .toList();
        SourceMarker home = new SourceMarker(1, 150, 50, "Home", new MarkerStyle.Flag(-1, true));
        try (MapFile map = MapFile.openOrCreate(file)) {
            map.importFrom(List.of(new InMemorySource("seed", grids, List.of(home))), ImportOptions.DEFAULT);
        }
    }
}
