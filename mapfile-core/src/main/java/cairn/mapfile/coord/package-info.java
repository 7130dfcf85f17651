/**
 * Ids and coordinates. Each space has a type of its own, so that two cannot be mixed. x grows east, y south.
 */
@NullMarked
package cairn.mapfile.coord;

import org.jspecify.annotations.NullMarked;
