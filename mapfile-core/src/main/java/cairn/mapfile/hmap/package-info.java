/** The game's export file, {@code .hmap}: reading every version of it, and writing the one that most clients read. */
@NullMarked
package cairn.mapfile.hmap;

import org.jspecify.annotations.NullMarked;
