package cairn.app.play;

import cairn.mapfile.MapFile;
import cairn.mapfile.fault.MapException;
import cairn.render.mapview.SavedMaps;
import cairn.tools.cli.Failure;
import cairn.tools.home.Home;
import cairn.tools.home.MapLocation;
import com.google.common.collect.Maps;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The home folder's maps, opened for the viewer, and the files in which it keeps their zoom cells. */
final class ViewedMaps implements SavedMaps, AutoCloseable {
    private final Home home;
    private final PrintWriter err;
    private final Map<Path, MapFile> open = new ConcurrentHashMap<>();

    ViewedMaps(Home home, PrintWriter err) {
        this.home = home;
        this.err = err;
    }

    @Override
    public Map<Path, Supplier<MapFile>> list() {
        return Maps.toMap(home.maps(), file -> () -> open(file));
    }

    private MapFile open(Path file) {
        return open.computeIfAbsent(file, first -> {
            MapFile map = MapFile.openReadOnly(file);
            keepCells(map, new MapLocation.InFile(file));
            return map;
        });
    }

    /** The viewer works without the file of cells, only slower. */
    void keepCells(MapFile map, MapLocation location) {
        String name = location instanceof MapLocation.InFile local
                ? local.file().toAbsolutePath().normalize().toString()
                : location.toString();
        try {
            map.keepCellsIn(home.viewedCells(name));
        } catch (MapException e) {
            err.println("Zoomed-out ground is not kept for next time: " + Failure.describe(e));
        }
    }

    @Override
    public void close() {
        open.values().forEach(MapFile::close);
    }
}
