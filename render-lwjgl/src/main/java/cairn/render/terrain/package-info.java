/** Draws the ground, live, remembered and far, from one quadtree of cells with one mesh. */
@NullMarked
package cairn.render.terrain;

import org.jspecify.annotations.NullMarked;
