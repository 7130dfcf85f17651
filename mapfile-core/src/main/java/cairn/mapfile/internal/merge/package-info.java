/** Merges other maps into this one: stages their grids, then plans one commit. */
@NullMarked
package cairn.mapfile.internal.merge;

import org.jspecify.annotations.NullMarked;
