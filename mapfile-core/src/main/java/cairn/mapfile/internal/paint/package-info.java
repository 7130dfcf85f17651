/** Paints the ground and the overlays of one cell. */
@NullMarked
package cairn.mapfile.internal.paint;

import org.jspecify.annotations.NullMarked;
