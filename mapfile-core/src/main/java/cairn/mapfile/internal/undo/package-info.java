/** Plans the commits that take work back. */
@NullMarked
package cairn.mapfile.internal.undo;

import org.jspecify.annotations.NullMarked;
