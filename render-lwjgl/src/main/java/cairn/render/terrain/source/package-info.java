/** The ground of a scene, as cells: the stored map with the live grids laid over it. */
@NullMarked
package cairn.render.terrain.source;

import org.jspecify.annotations.NullMarked;
