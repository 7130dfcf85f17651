/** The shapes that ground is drawn with, and the choice of zoom level for each part of a view. */
@NullMarked
package cairn.render.terrain.geometry;

import org.jspecify.annotations.NullMarked;
