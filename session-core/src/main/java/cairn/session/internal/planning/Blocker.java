package cairn.session.internal.planning;

import cairn.mapfile.resource.Footprint;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;

/** An object that cannot be walked through, placed in the session's frame. */
public record Blocker(Footprint footprint, Position at, double facing, ObjectKind kind) {}
