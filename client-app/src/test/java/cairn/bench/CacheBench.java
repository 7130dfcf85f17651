package cairn.bench;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.client.Sources;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.testkit.client.ClientRecords;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Reading the map out of a client's cache directory and a fork's SQLite file: {@code CacheBench [WORLD.hmap]}. */
public final class CacheBench {
    private static final String DATABASE = "map/bench/";

    private CacheBench() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        try (Scratch scratch = Scratch.create()) {
            Path cache = scratch.resolve("data");
            Path fork = scratch.resolve("map.sqlite");
            write(recordsOf(Exports.givenOr(arguments, Exports.DEFAULT_GRIDS, scratch)), cache, fork);

            measure("cache directory", cache, scratch.resolve("from-cache.cairn"));
            measure("fork's SQLite file", fork, scratch.resolve("from-fork.cairn"));
        }
    }

    private static void measure(String what, Path store, Path mapFile) throws IOException {
        Figures.disk(what, store);
        Figures.time(what + ": list its maps", () -> Sources.databasesIn(store, Progress.NONE));
        try (MapFile map = MapFile.openOrCreate(mapFile)) {
            for (String job : List.of(": list and import", ": the same again")) {
                Figures.time(what + job, () -> map.importFrom(Sources.at(store), ImportOptions.DEFAULT));
            }
            MapSnapshot imported = map.snapshot();
            Figures.print(what + ": imported", "%d grids, %d markers", imported.gridCount(), imported.markerCount());
        }
    }

    private static ClientRecords recordsOf(Path export) {
        ClientRecords records = new ClientRecords(DATABASE);
        ListMultimap<Long, ClientRecords.Cell> segments = ArrayListMultimap.create();
        List<SourceMarker> markers = new ArrayList<>();
        HmapFile.at(export).read(new MapSource.Sink() {
            @Override
            public void grid(SourceGrid grid) {
                var cell = new ClientRecords.Cell(grid.id().value(), grid.x(), grid.y());
                records.grid(cell.grid(), grid.time(), grid.content().get()).gridInfo(grid.segment(), cell);
                segments.put(grid.segment(), cell);
            }

            @Override
            public void marker(SourceMarker marker) {
                markers.add(marker);
            }

            @Override
            public void unreadable(String what, String why) {
                throw new MapException(what + ": " + why);
            }

            @Override
            public void progress(double fraction) {}
        });
        Multimaps.asMap(segments).forEach(records::segment);
        return records.index(List.copyOf(segments.keySet()), markers.toArray(SourceMarker[]::new));
    }

    private static void write(ClientRecords records, Path cache, Path fork) throws IOException, SQLException {
        records.writeCache(cache, ClientRecords.MAP_IDENTITY);
        try (var database = DriverManager.getConnection("jdbc:sqlite:" + fork.toUri())) {
            database.setAutoCommit(false);
            records.writeTable(database, "map-bench");
            database.commit();
        }
    }
}
