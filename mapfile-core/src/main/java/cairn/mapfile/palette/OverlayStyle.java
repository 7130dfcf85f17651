package cairn.mapfile.palette;

/** The layer that an overlay belongs to, and its colour. */
public record OverlayStyle(OverlayTag tag, Color color) {}
