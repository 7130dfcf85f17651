/** Checks, compacts and copies a whole map. */
@NullMarked
package cairn.mapfile.internal.upkeep;

import org.jspecify.annotations.NullMarked;
