package cairn.tools.upkeep;

import static java.util.stream.Collectors.joining;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.internal.text.Counts;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Words what a commit changes. */
final class EffectText {
    private EffectText() {}

    /** "That removed 3 grids and 1 marker, and changed 2 grids.", or in a dry run "That would remove ...". */
    private static String of(Effect effect, boolean dryRun) {
        List<String> parts = Stream.of(
                        clause(dryRun ? "remove" : "removed", effect.gridsRemoved(), effect.markersRemoved(), 0),
                        clause(dryRun ? "bring back" : "brought back", effect.gridsAdded(), effect.markersAdded(), 0),
                        clause(dryRun ? "change" : "changed", effect.gridsChanged(), effect.markersChanged(), 0),
                        clause(dryRun ? "part" : "parted", 0, 0, effect.parted()),
                        clause(dryRun ? "join" : "joined", 0, 0, effect.joined()))
                .flatMap(Optional::stream)
                .toList();
        if (parts.isEmpty()) {
            return dryRun ? "No ground or marker would change." : "No ground or marker changed.";
        }
        return (dryRun ? "That would " : "That ") + String.join(", and ", parts) + ".";
    }

    private static Optional<String> clause(String verb, int grids, int markers, int segments) {
        String counts = Stream.of(
                        Map.entry("grid", grids), Map.entry("marker", markers), Map.entry("segment", segments))
                .filter(count -> count.getValue() > 0)
                .map(count -> Counts.plain(count.getValue(), count.getKey()))
                .collect(joining(" and "));
        return counts.isEmpty() ? Optional.empty() : Optional.of(verb + " " + counts);
    }

    /** Adds the effect to a report, with what the map holds now. */
    static Report addTo(Report report, Effect effect, MapSnapshot map, boolean dryRun) {
        report.field("dryRun", dryRun)
                .field("effect", effect)
                .field("grids", map.gridCount())
                .field("segments", map.segmentCount())
                .field("markers", map.markerCount())
                .line(of(effect, dryRun));
        return dryRun
                ? report
                : report.line("The map now holds "
                        + Words.holdings(map.gridCount(), map.segmentCount(), map.markerCount()) + ".");
    }
}
