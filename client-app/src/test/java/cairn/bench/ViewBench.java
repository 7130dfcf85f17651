package cairn.bench;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.hmap.HmapFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * How soon a map of 100,000 grids, or the given export, is on screen. Each figure is from a run of {@code ./cairn view},
 * and includes its start. It needs OpenGL, and opens a window if there is a display.
 */
public final class ViewBench {
    private static final int GRIDS = 100_000;

    private ViewBench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            Path file = scratch.resolve("map.cairn");
            try (MapFile map = MapFile.openOrCreate(file)) {
                map.importFrom(List.of(HmapFile.at(Exports.givenOr(arguments, GRIDS, scratch))), ImportOptions.DEFAULT);
            }
            TracedRun.prepareLauncher();
            for (String which : List.of("the first time", "again")) {
                TracedRun run = TracedRun.of(scratch, List.of("view", file.toString()));
                Figures.print(
                        "cairn view, " + which,
                        "all of the map after %d ms, the exact picture after %d ms",
                        run.allCells(),
                        run.completeView());
            }
            Figures.disk("Cells kept in the home folder", scratch.resolve("home/cells"));
        }
    }
}
