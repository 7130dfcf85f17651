package cairn.tools.transfer;

import cairn.mapfile.MapFile;
import cairn.mapfile.note.SourceSummary;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import com.google.common.collect.Lists;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "sources",
        description = {
            "List who brought what, and when.",
            "A grid counts for every source that had it, and not only for the first."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map import map.hmap --from Anna", "  cairn map sources"})
public final class SourcesCommand extends MapQuery {
    private record Row(
            String name,
            int grids,
            int onlyGrids,
            int markers,
            int onlyMarkers,
            String firstArrived,
            String lastArrived,
            @Nullable String lastSeen) {
        static Row of(SourceSummary source) {
            return new Row(
                    source.name(),
                    source.grids(),
                    source.onlyGrids(),
                    source.markers(),
                    source.onlyMarkers(),
                    iso(source.firstArrived()),
                    iso(source.lastArrived()),
                    source.lastSeen() == 0 ? null : iso(source.lastSeen()));
        }

        private static String iso(long time) {
            return Instant.ofEpochMilli(time).toString();
        }
    }

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        List<SourceSummary> sources;
        try (MapFile map = Maps.openReadOnly(maps)) {
            sources = map.snapshot().provenance().sources();
        }
        Report report = new Report().field("sources", Lists.transform(sources, Row::of));
        if (sources.isEmpty()) {
            return report.line("The map knows no source yet.");
        }
        Table table = new Table(
                "Source", "Grids>", "Only here>", "Markers>", "Only here>", "First came", "Last came", "Newest ground");
        sources.forEach(source -> table.row(
                source.name(),
                source.grids(),
                source.onlyGrids(),
                source.markers(),
                source.onlyMarkers(),
                Words.time(source.firstArrived()),
                Words.time(source.lastArrived()),
                source.lastSeen() == 0 ? "" : Words.time(source.lastSeen())));
        return report.table(table);
    }
}
