/** Checksummed records, compressed grids and their caches, over a store. */
@NullMarked
package cairn.mapfile.internal.store;

import org.jspecify.annotations.NullMarked;
