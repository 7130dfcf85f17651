package cairn.tools.marker;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.internal.export.OutputFiles;
import cairn.mapfile.internal.file.AtomicFile;
import com.google.common.collect.Lists;
import java.nio.file.Path;

/** A map's markers to a spreadsheet and back. Both methods block. */
public final class MarkerSheets {
    private MarkerSheets() {}

    /** Writes every marker as CSV. */
    public static void write(MapSnapshot map, Path file) {
        try (AtomicFile out = AtomicFile.replacing(OutputFiles.requireNoMap(file))) {
            out.write(MarkerCsv.of(Lists.transform(map.markers(), MarkerFields::of))
                    .getBytes(UTF_8));
            out.commit();
        }
    }

    /** Takes the rows' changes as one commit, removes no marker, and returns a sentence on what it did. */
    public static String importFile(MapFile map, Path file) {
        SheetImport sheet = new SheetImport(map.refresh(), file, SheetReader.read(file, UTF_8));
        return "Markers: " + describe(map.edit(editor -> SheetImport.apply(sheet.changes(false), file, editor))) + ".";
    }

    static String describe(Effect effect) {
        return effect.markersAdded() + " added, " + effect.markersChanged() + " changed, " + effect.markersRemoved()
                + " removed";
    }
}
