/** The game's resource files: what a map needs from them, and where to get them. Their code is never loaded. */
@NullMarked
package cairn.mapfile.resource;

import org.jspecify.annotations.NullMarked;
