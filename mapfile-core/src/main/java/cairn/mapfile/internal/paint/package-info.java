/** Paints the ground and the overlays of a square of cells. */
@NullMarked
package cairn.mapfile.internal.paint;

import org.jspecify.annotations.NullMarked;
