/** The window, terrain, cameras, panels and sound. */
@NullMarked
package cairn.render;

import org.jspecify.annotations.NullMarked;
