/** Turns a cell of ground into the heights and colours that the GPU reads. */
@NullMarked
package cairn.render.terrain.bake;

import org.jspecify.annotations.NullMarked;
