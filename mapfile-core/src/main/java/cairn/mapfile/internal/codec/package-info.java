/** The byte layouts of grids and markers, in the game's files and in Cairn's records. */
@NullMarked
package cairn.mapfile.internal.codec;

import org.jspecify.annotations.NullMarked;
