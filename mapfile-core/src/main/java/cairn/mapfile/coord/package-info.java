/**
 * Ids and coordinates. Each space has a type of its own, so that two cannot be mixed. x grows east, y south.
 *
 * <p>The commonest keys spell out {@code equals} and {@code hashCode}: those that a record is given are slow until optimised.
 */
@NullMarked
package cairn.mapfile.coord;

import org.jspecify.annotations.NullMarked;
