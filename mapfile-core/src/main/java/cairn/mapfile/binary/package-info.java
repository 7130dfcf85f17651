/** The game's little-endian primitives and typed values, shared by its files and its protocol. */
@NullMarked
package cairn.mapfile.binary;

import org.jspecify.annotations.NullMarked;
