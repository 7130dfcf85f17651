/** The flat maps: the minimap, and the map window with its markers, imports and exports. */
@NullMarked
package cairn.render.atlas;

import org.jspecify.annotations.NullMarked;
