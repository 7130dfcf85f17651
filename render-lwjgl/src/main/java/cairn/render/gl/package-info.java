/** Small wrappers over OpenGL 3.3. They belong to the thread whose context made them. */
@NullMarked
package cairn.render.gl;

import org.jspecify.annotations.NullMarked;
