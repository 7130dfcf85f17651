package cairn.bench;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.marker.MarkerStyle;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Many markers on a hundred grids: {@code MarkerBench [MARKERS.hmap | COUNT]}. */
public final class MarkerBench {
    private static final int GRIDS = 100;

    private MarkerBench() {}

    public static void main(String[] arguments) throws IOException {
        try (Scratch scratch = Scratch.create();
                MapFile map = MapFile.openOrCreate(scratch.resolve("map.cairn"))) {
            Integer count = arguments.length > 0 ? Ints.tryParse(arguments[0]) : Integer.valueOf(10_000);
            List<SegmentGrid> grids = IntStream.range(0, GRIDS)
                    .mapToObj(i -> Exports.Shape.SQUARE.coordinate(i, GRIDS))
                    .toList();
            Path export = count == null
                    ? Path.of(arguments[0])
                    : Exports.write(scratch.resolve("markers.hmap"), grids, count);

            Figures.time("import markers", () -> MapBench.importInto(map, export));
            Figures.time("import them again", () -> MapBench.importInto(map, export));
            Figures.time(
                    "list all " + map.snapshot().markerCount(),
                    () -> map.snapshot().markers());
            Place place = map.snapshot().markers().get(0).marker().place();
            Figures.each(
                    "add one marker, until synced",
                    50,
                    i -> map.addMarker("Added " + i, new MarkerStyle.Flag(0, false), place));
        }
    }
}
