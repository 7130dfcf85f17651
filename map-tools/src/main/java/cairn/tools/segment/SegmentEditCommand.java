package cairn.tools.segment;

import cairn.mapfile.MapFile;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.MapEditor;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that changes what the map notes about one segment. */
abstract class SegmentEditCommand extends MapTask {
    @Parameters(index = "0", paramLabel = "ID", description = "The segment's id or name.")
    private String typed;

    @Mixin
    private final MapOptions maps = new MapOptions();

    abstract void edit(MapEditor editor, SegmentId segment);

    /** Says what now holds. */
    abstract String outcome(SegmentList.Fields segment);

    @Override
    protected final Report perform() {
        try (MapFile map = Maps.open(maps)) {
            Segment segment = Maps.segment(map.snapshot(), typed);
            map.edit(editor -> edit(editor, segment.id()));
            SegmentList.Fields after = new SegmentList(map.snapshot()).fieldsOf(segment);
            return new Report().field("segment", after).line(outcome(after));
        }
    }
}
