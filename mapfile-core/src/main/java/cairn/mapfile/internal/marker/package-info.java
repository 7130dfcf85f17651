/** Plans changes to markers. */
@NullMarked
package cairn.mapfile.internal.marker;

import org.jspecify.annotations.NullMarked;
