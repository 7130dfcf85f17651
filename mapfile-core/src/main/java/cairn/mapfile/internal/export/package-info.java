/** Writes a snapshot as a game export. */
@NullMarked
package cairn.mapfile.internal.export;

import org.jspecify.annotations.NullMarked;
