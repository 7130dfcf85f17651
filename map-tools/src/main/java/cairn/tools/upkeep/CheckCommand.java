package cairn.tools.upkeep;

import cairn.mapfile.CheckReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.internal.text.Counts;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description = {"Audit the whole map.", "It reads every record. The exit status is 1 if anything is wrong."},
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map check --map village.cairn")
public final class CheckCommand extends MapQuery {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        try (MapFile map = Maps.openReadOnly(maps)) {
            CheckReport result = map.snapshot().check();
            Report report = new Report()
                    .field("map", maps.location().toString())
                    .field("clean", result.isClean())
                    .field("grids", result.grids())
                    .field("segments", result.segments())
                    .field("markers", result.markers())
                    .field("problems", result.problems());
            result.problems().forEach(report::line);
            return report.line("Checked " + Words.holdings(result.grids(), result.segments(), result.markers()) + ": "
                            + (result.isClean()
                                    ? "clean"
                                    : Counts.plain(result.problems().size(), "problem")) + ".")
                    .failingIf(!result.isClean());
        }
    }
}
