package example;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.client.Sources;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.TileContent;
import cairn.mapfile.marker.LocatedMarker;
import java.nio.file.Path;

/** Imports an export into a map, and prints the ground that each marker stands on. */
public final class Survey {
    private Survey() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            System.err.println("Usage: java -jar example.jar EXPORT.hmap MAP.cairn");
            System.exit(2);
        }
        try (MapFile map = MapFile.openOrCreate(Path.of(args[1]))) {
            ImportReport report = map.importFrom(Sources.at(Path.of(args[0])), ImportOptions.DEFAULT);
            MapSnapshot snapshot = map.snapshot();
            System.out.println(snapshot.gridCount() + " grids, of which " + report.added() + " are new");
            for (LocatedMarker found : snapshot.markers()) {
                System.out.println(found.marker().name() + ": " + groundAt(snapshot, found.tile()));
            }
        } catch (MapException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private static String groundAt(MapSnapshot snapshot, SegmentTile tile) {
        return snapshot.tile(tile).value().map(TileContent::tileset).orElse("unexplored");
    }
}
