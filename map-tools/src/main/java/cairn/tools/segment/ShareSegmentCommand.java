package cairn.tools.segment;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.MapEditor;
import cairn.tools.command.MapTask;
import picocli.CommandLine.Command;

@Command(
        name = "share",
        description = "Let a segment leave the map although it may lie near a secret.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map segments share \"Iron mine\"")
public final class ShareSegmentCommand extends SegmentEditCommand {

    @Override
    void edit(MapEditor editor, SegmentId segment) {
        editor.shareSegment(segment, true);
    }

    @Override
    String outcome(SegmentList.Fields segment) {
        return segment.title() + " is now shared, but for what is known to lie near a secret.";
    }
}
