/** An immutable sorted table in pages, which holds everything of a map but the grids. */
@NullMarked
package cairn.mapfile.internal.index;

import org.jspecify.annotations.NullMarked;
