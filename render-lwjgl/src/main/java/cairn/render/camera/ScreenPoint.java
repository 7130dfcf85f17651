package cairn.render.camera;

/**
 * Where a point of the scene is drawn, in pixels from the top left corner. It may lie outside the frame.
 *
 * @param pixelsPerTile how large things look there
 */
public record ScreenPoint(double x, double y, double pixelsPerTile) {}
