/** Loads and evicts cells in the background, as the camera and the map change. */
@NullMarked
package cairn.render.terrain.stream;

import org.jspecify.annotations.NullMarked;
