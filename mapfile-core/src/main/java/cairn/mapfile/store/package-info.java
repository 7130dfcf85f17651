/** Where a map's bytes live: the store interface, its two implementations and the cache over them. */
@NullMarked
package cairn.mapfile.store;

import org.jspecify.annotations.NullMarked;
