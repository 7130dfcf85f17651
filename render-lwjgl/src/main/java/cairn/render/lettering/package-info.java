/** Draws text into memory, for pictures that are made with no window or OpenGL. */
@NullMarked
package cairn.render.lettering;

import org.jspecify.annotations.NullMarked;
