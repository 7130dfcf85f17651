/** The map database: grids, segments, markers, zoom levels, import and export. */
@NullMarked
package cairn.mapfile;

import org.jspecify.annotations.NullMarked;
