/** What ground and overlays look like: Cairn's own colours, refined by the game's artwork where a player has it. */
@NullMarked
package cairn.mapfile.palette;

import org.jspecify.annotations.NullMarked;
