package cairn.tools.command;

import cairn.mapfile.MapFile;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.edit.MapEditor;
import cairn.tools.home.MapOptions;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which map to change, and whether only to pretend, to mix into a command. */
public final class EditOptions {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(names = "--dry-run", description = "Report what would happen, and change nothing.")
    private boolean dryRun;

    public boolean isDryRun() {
        return dryRun;
    }

    public MapFile open() {
        return dryRun ? Maps.openReadOnly(maps) : Maps.open(maps);
    }

    /** All the changes are one commit, which one undo takes back. */
    @CanIgnoreReturnValue
    public Effect apply(MapFile map, Consumer<MapEditor> changes) {
        return dryRun ? map.preview(changes) : map.edit(changes);
    }

    public Report finish(Report report) {
        report.field("dryRun", dryRun);
        return dryRun ? report.line("Dry run, so nothing was changed.") : report;
    }
}
