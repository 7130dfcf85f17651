/** Little-endian bytes, and the game's typed values. */
@NullMarked
package cairn.mapfile.internal.binary;

import org.jspecify.annotations.NullMarked;
