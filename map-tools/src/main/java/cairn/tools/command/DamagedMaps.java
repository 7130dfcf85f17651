package cairn.tools.command;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.RepairReport;
import cairn.mapfile.internal.file.ScratchMap;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.store.DamagedRecordException;
import cairn.tools.cli.Failure;
import cairn.tools.home.MapOptions;
import java.nio.file.Path;
import java.util.function.Function;

/** Lets a command that only reads finish on a damaged map. */
public final class DamagedMaps {
    private DamagedMaps() {}

    /** Runs the work on the map or, if it meets a damaged record, once more on a temporary repair of the map. */
    public static Report reading(MapOptions options, MapTask task, Function<MapSnapshot, Report> work) {
        return run(Maps::openReadOnly, options, task, map -> work.apply(map.snapshot()));
    }

    /** Likewise, on a map that is {@linkplain Maps#openToDraw open to draw}. */
    public static Report drawing(MapOptions options, MapTask task, Function<MapFile, Report> work) {
        return run(Maps::openToDraw, options, task, work);
    }

    private static Report run(
            Function<MapOptions, MapFile> opener, MapOptions options, MapTask task, Function<MapFile, Report> work) {
        try (MapFile map = opener.apply(options)) {
            return work.apply(map);
        } catch (DamagedRecordException damage) {
            try (ScratchMap scratch =
                    ScratchMap.beside(Path.of(System.getProperty("java.io.tmpdir"), "repaired.cairn"))) {
                RepairReport repair = options.location().repair(scratch.file(), task.progress("Repairing"));
                if (!repair.secretsKnown()) {
                    throw new Failure(damage.getMessage()
                            + ", and its secrets may be lost; 'cairn map repair' saves what can be read");
                }
                task.warn(damage.getMessage() + ". This is what can be read of it, which lacks "
                        + Counts.plain(repair.lostGrids().size() + repair.untracedGrids(), "grid") + " and "
                        + Counts.plain(repair.lostMarkers(), "marker") + "; run 'cairn map repair'");
                try (MapFile repaired = MapFile.open(scratch.file())) {
                    return work.apply(repaired);
                }
            }
        }
    }
}
