/** Places segments relative to each other, and walks their quadtrees. */
@NullMarked
package cairn.mapfile.internal.layout;

import org.jspecify.annotations.NullMarked;
