package cairn.tools.marker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.mapfile.MapFile;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.EditOptions;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import cairn.tools.marker.SheetImport.Change;
import com.google.common.collect.Lists;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Take back markers that were edited in a spreadsheet, as one change.",
            "A row with an id renames, moves or recolours that marker. A row without one adds a marker."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map markers --csv > markers.csv", "  cairn map markers import markers.csv --dry-run"})
public final class ImportMarkersCommand extends MapTask {
    private record Fields(
            @Nullable MarkerFields before, @Nullable MarkerFields after) {
        static Fields of(Change change) {
            return new Fields(
                    change.before() == null ? null : MarkerFields.of(change.before()),
                    change.after() == null ? null : MarkerFields.of(change.after()));
        }

        String describe(SegmentCatalog segments) {
            if (after == null) {
                return "Remove " + requireNonNull(before).describe(segments);
            }
            String wanted = "\"" + after.name() + "\" at " + after.x() + "," + after.y()
                    + (after.color() == null ? "" : ", " + after.color());
            return before == null ? "Add " + wanted : "Change " + before.describe(segments) + " to " + wanted;
        }
    }

    @Parameters(
            paramLabel = "FILE.csv",
            description = "A table with a header row, as 'cairn map markers --csv' prints it.")
    private Path file;

    @Option(names = "--remove-missing", description = "Also remove the markers that have no row.")
    private boolean removeMissing;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The file's, such as windows-1252 (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Mixin
    private final EditOptions edit = new EditOptions();

    @Override
    protected Report perform() {
        try (MapFile map = edit.open()) {
            SheetImport sheet = new SheetImport(map.snapshot(), file, SheetReader.read(file, encoding));
            List<Change> changes = sheet.changes(removeMissing);
            Effect effect = edit.apply(map, editor -> SheetImport.apply(changes, file, editor));
            sheet.remarks().forEach(this::warn);
            int missing = sheet.missing().size();
            if (missing > 0 && !removeMissing) {
                warn("kept " + Counts.plain(missing, "marker")
                        + " with no row in the file; --remove-missing removes such markers");
            }
            List<Fields> fields = Lists.transform(changes, Fields::of);
            Report report = new Report()
                    .field("added", effect.markersAdded())
                    .field("changed", effect.markersChanged())
                    .field("removed", effect.markersRemoved())
                    .field("changes", fields);
            SegmentCatalog segments = SegmentCatalog.of(map.snapshot());
            fields.forEach(change -> report.line(change.describe(segments)));
            return edit.finish(report.line("Markers: " + MarkerSheets.describe(effect) + "."));
        }
    }
}
