/** The ground, live, remembered and far: one quadtree of cells, loaded in the background and drawn with one mesh. */
@NullMarked
package cairn.render.terrain;

import org.jspecify.annotations.NullMarked;
