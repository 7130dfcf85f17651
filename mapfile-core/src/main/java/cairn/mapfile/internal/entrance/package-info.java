/** Distances that lead through entrances, for routes and searches. */
@NullMarked
package cairn.mapfile.internal.entrance;

import org.jspecify.annotations.NullMarked;
