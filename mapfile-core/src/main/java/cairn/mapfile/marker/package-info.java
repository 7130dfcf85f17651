/** Markers: named points on the map. */
@NullMarked
package cairn.mapfile.marker;

import org.jspecify.annotations.NullMarked;
