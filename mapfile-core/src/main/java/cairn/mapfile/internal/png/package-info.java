/** Decodes the small pictures inside the game's resources. */
@NullMarked
package cairn.mapfile.internal.png;

import org.jspecify.annotations.NullMarked;
