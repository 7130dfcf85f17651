/** Markers, names and routes, drawn alike in the world and on the maps. */
@NullMarked
package cairn.render.ui.symbol;

import org.jspecify.annotations.NullMarked;
