package cairn.tools.segment;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.MapEditor;
import cairn.tools.command.MapTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "name",
        description = "Name a segment. The name serves wherever its id does, and outlives joins.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map segments name 3 \"Iron mine\"")
public final class NameSegmentCommand extends SegmentEditCommand {
    @Parameters(index = "1", paramLabel = "NAME", description = "The new name; \"\" removes it.")
    private String name;

    @Override
    void edit(MapEditor editor, SegmentId segment) {
        editor.nameSegment(segment, name.strip());
    }

    @Override
    String outcome(SegmentList.Fields segment) {
        return "Segment " + segment.id() + " is now called \"" + segment.title() + "\".";
    }
}
