/** Where the world is seen from. Lengths are tiles: x grows east, y south and z up. Nothing here needs OpenGL. */
@NullMarked
package cairn.render.camera;

import org.jspecify.annotations.NullMarked;
