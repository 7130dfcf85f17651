/** Reads and writes the records of the game's export format. */
@NullMarked
package cairn.mapfile.internal.hmap;

import org.jspecify.annotations.NullMarked;
