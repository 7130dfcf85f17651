package cairn.tools.upkeep;

import cairn.mapfile.CompactReport;
import cairn.mapfile.MapFile;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "compact",
        description = {
            "Shrink the map by dropping replaced ground and its history.",
            "Nothing from before can be undone afterwards. No other program may have the map open."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map compact --map village.cairn")
public final class CompactCommand extends MapTask {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        Maps.existing(maps);
        CompactReport result = MapFile.compact(maps.map());
        result.notShrunk()
                .ifPresent(why -> warn("the room is free for the map to use, but shrinking the file failed: " + why));
        return new Report()
                .field("map", maps.map().toString())
                .field("recordsRemoved", result.recordsRemoved())
                .field("bytesBefore", result.bytesBefore())
                .field("bytesAfter", result.bytesAfter())
                .line("Compacted " + maps.map() + " from " + Words.bytes(result.bytesBefore()) + " to "
                        + Words.bytes(result.bytesAfter()) + ".");
    }
}
