package cairn.render.mapview.edit;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * How markers go to a CSV file and back, which the map commands know. Both functions block.
 *
 * @param reader applies a file to a map, and returns a sentence on what it did
 */
public record MarkerSpreadsheets(BiConsumer<MapSnapshot, Path> writer, BiFunction<MapFile, Path, String> reader) {}
