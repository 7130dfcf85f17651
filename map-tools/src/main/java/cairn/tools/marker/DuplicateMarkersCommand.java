package cairn.tools.marker;

import cairn.mapfile.MapFile;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.query.NearDuplicates;
import cairn.mapfile.query.NearDuplicates.Group;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import com.google.common.collect.Lists;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "duplicates",
        description = "List markers of one kind and name that lie close together, or merge them.",
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map markers duplicates --within 20", "  cairn map markers duplicates --merge"})
public final class DuplicateMarkersCommand extends MapTask {
    private record Fields(MarkerFields kept, List<MarkerFields> repeats) {
        static Fields of(Group group) {
            return new Fields(MarkerFields.of(group.kept()), Lists.transform(group.repeats(), MarkerFields::of));
        }
    }

    @Option(names = "--within", paramLabel = "TILES", description = "How far apart they may lie (default: 5).")
    private int within = 5;

    @Option(names = "--merge", description = "Keep the oldest of each group, and remove the others for good.")
    private boolean merge;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected boolean onlyPrints() {
        return !merge;
    }

    @Override
    protected Report perform() {
        if (within < 0) {
            throw usage("--within cannot be negative");
        }
        try (MapFile map = merge ? Maps.open(maps) : Maps.openReadOnly(maps)) {
            List<Group> groups = NearDuplicates.in(map.snapshot(), within);
            List<LocatedMarker> repeats =
                    groups.stream().flatMap(group -> group.repeats().stream()).toList();
            if (merge) {
                map.edit(editor -> {
                    editor.describe("merge near-duplicate markers");
                    repeats.forEach(
                            repeat -> editor.removeMarker(repeat.marker().id()));
                });
            }
            return report(Lists.transform(groups, Fields::of), repeats.size(), SegmentCatalog.of(map.snapshot()));
        }
    }

    private Report report(List<Fields> groups, int repeats, SegmentCatalog segments) {
        Report report = new Report().field("groups", groups).field("removed", merge ? repeats : 0);
        for (Fields group : groups) {
            report.line(group.kept().describe(segments));
            group.repeats().forEach(repeat -> report.line("  " + repeat.describe(segments)));
        }
        if (groups.isEmpty()) {
            return report.line("No two markers of a name lie within " + Counts.plain(within, "tile") + ".");
        }
        String counted = Counts.plain(repeats, "near-duplicate");
        return report.line(
                merge
                        ? "Removed " + counted + ", and kept the first of each group."
                        : "Found " + counted + "; --merge keeps only the first of each group.");
    }
}
