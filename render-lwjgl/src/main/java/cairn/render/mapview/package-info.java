/** The flat maps: the minimap and the map window. */
@NullMarked
package cairn.render.mapview;

import org.jspecify.annotations.NullMarked;
