/** The ground itself: immutable grids of tiles, heights and overlays, their zoom levels and their encoding. */
@NullMarked
package cairn.mapfile.grid;

import org.jspecify.annotations.NullMarked;
