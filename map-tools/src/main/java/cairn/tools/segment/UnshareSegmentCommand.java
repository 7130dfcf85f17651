package cairn.tools.segment;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.MapEditor;
import cairn.tools.command.MapTask;
import picocli.CommandLine.Command;

@Command(
        name = "unshare",
        description = "Take back 'share'.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map segments unshare \"Iron mine\"")
public final class UnshareSegmentCommand extends SegmentEditCommand {

    @Override
    void edit(MapEditor editor, SegmentId segment) {
        editor.shareSegment(segment, false);
    }

    @Override
    String outcome(SegmentList.Fields segment) {
        return segment.title() + " now leaves the map only if it is clear of every secret.";
    }
}
