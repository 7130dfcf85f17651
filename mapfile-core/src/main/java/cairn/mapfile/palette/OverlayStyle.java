package cairn.mapfile.palette;

/** The layer that an overlay belongs to, and its colour as {@code 0xRRGGBB}. */
public record OverlayStyle(OverlayTag tag, int rgb) {}
