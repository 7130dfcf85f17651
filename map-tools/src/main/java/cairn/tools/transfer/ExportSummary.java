package cairn.tools.transfer;

import cairn.mapfile.ExportReport;
import cairn.mapfile.coord.GridId;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import com.google.common.collect.Lists;
import java.nio.file.Path;

/** Words what an export holds. */
final class ExportSummary {
    private ExportSummary() {}

    static Report addTo(Report report, ExportReport result, Path file) {
        return report.field("file", file.toString())
                .field("grids", result.grids())
                .field("segments", result.segments())
                .field("markers", result.markers())
                .field("bytes", result.bytes())
                .field("markersWithoutGround", result.markersWithoutGround())
                .field("damagedGrids", Lists.transform(result.damaged(), GridId::toString))
                .line("Wrote " + file + ": " + Words.holdings(result.grids(), result.segments(), result.markers())
                        + ", " + Words.bytes(result.bytes()) + ".");
    }
}
