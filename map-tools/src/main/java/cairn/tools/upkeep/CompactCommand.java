package cairn.tools.upkeep;

import cairn.mapfile.CompactReport;
import cairn.mapfile.MapFile;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import cairn.tools.home.MapOptions;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "compact",
        description = {
            "Shrink the map by dropping replaced ground and old index pages.",
            "The work of the last 30 days can still be undone. No other program may have the map open."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map compact --map village.cairn")
public final class CompactCommand extends MapTask {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(
            names = "--keep-days",
            paramLabel = "DAYS",
            description = "How far back undo still reaches afterwards (default: ${DEFAULT-VALUE}).")
    private int keepDays = (int) MapFile.DEFAULT_UNDO_KEPT.toDays();

    @Override
    protected Report perform() {
        if (keepDays < 0) {
            throw usage("--keep-days cannot be negative");
        }
        CompactReport result = Maps.existing(maps).compact(Duration.ofDays(keepDays));
        result.notShrunk()
                .ifPresent(why -> warn("the room is free for the map to use, but shrinking the file failed: " + why));
        return new Report()
                .field("map", maps.location().toString())
                .field("recordsRemoved", result.recordsRemoved())
                .field("bytesBefore", result.bytesBefore())
                .field("bytesAfter", result.bytesAfter())
                .line("Compacted " + maps.location() + " from " + Words.bytes(result.bytesBefore()) + " to "
                        + Words.bytes(result.bytesAfter()) + ".");
    }
}
