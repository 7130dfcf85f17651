/** Checks, compacts and repairs a whole map. */
@NullMarked
package cairn.mapfile.internal.upkeep;

import org.jspecify.annotations.NullMarked;
