package cairn.tools.segment;

import cairn.mapfile.MapFile;
import cairn.tools.cli.CommandGroup;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "segments",
        description = "List the surface, the caves and the interiors, or name, share or link them.",
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map segments name 3 \"Iron mine\"", "  cairn map segments link \"Mine hole\" Ladder"})
public final class SegmentsCommand extends MapQuery implements CommandGroup {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(names = "--all", description = "List the interiors too.")
    private boolean all;

    @Override
    public List<Class<?>> subcommands() {
        return List.of(
                NameSegmentCommand.class,
                ShareSegmentCommand.class,
                UnshareSegmentCommand.class,
                LinkSegmentsCommand.class,
                UnlinkSegmentsCommand.class);
    }

    @Override
    protected Report perform() {
        try (MapFile map = Maps.openReadOnly(maps)) {
            SegmentList list = new SegmentList(map.snapshot());
            if (wantsJson()) {
                return new Report().field("segments", list.fields());
            }
            return map.snapshot().segmentCount() == 0
                    ? new Report().line("The map has no ground yet.")
                    : list.addTo(new Report(), all, Integer.MAX_VALUE);
        }
    }
}
