/** Picks things out of a snapshot: markers by name, ground by tileset, and the part of a map that is fit to share. */
@NullMarked
package cairn.mapfile.query;

import org.jspecify.annotations.NullMarked;
