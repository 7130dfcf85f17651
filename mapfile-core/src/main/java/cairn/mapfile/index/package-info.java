/** An immutable sorted table in pages, which holds everything of a map but the grids. Not part of the library's API. */
@NullMarked
package cairn.mapfile.index;

import org.jspecify.annotations.NullMarked;
