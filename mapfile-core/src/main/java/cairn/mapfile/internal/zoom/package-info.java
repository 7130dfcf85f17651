/** Builds, stores and caches zoom cells. */
@NullMarked
package cairn.mapfile.internal.zoom;

import org.jspecify.annotations.NullMarked;
