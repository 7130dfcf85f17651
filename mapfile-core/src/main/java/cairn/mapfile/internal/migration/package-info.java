/** Upgrades a map of format 1. */
@NullMarked
package cairn.mapfile.internal.migration;

import org.jspecify.annotations.NullMarked;
