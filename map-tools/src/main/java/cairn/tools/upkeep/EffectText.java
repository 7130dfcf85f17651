package cairn.tools.upkeep;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.internal.text.Counts;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import java.util.ArrayList;
import java.util.List;

/** Words what a commit changes. */
final class EffectText {
    private EffectText() {}

    /** "That removed 3 grids, changed 1 marker.", or in a dry run "That would remove 3 grids, change 1 marker." */
    private static String of(Effect effect, boolean dryRun) {
        List<String> parts = new ArrayList<>();
        String removed = dryRun ? "remove" : "removed";
        String added = dryRun ? "bring back" : "brought back";
        String changed = dryRun ? "change" : "changed";
        add(parts, removed, effect.gridsRemoved(), "grid");
        add(parts, added, effect.gridsAdded(), "grid");
        add(parts, changed, effect.gridsChanged(), "grid");
        add(parts, dryRun ? "part" : "parted", effect.parted(), "segment");
        add(parts, dryRun ? "join" : "joined", effect.joined(), "segment");
        add(parts, removed, effect.markersRemoved(), "marker");
        add(parts, added, effect.markersAdded(), "marker");
        add(parts, changed, effect.markersChanged(), "marker");
        if (parts.isEmpty()) {
            return dryRun ? "No ground or marker would change." : "No ground or marker changed.";
        }
        return (dryRun ? "That would " : "That ") + String.join(", ", parts) + ".";
    }

    private static void add(List<String> parts, String verb, int count, String noun) {
        if (count > 0) {
            parts.add(verb + " " + Counts.plain(count, noun));
        }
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
