/** Finds markers and ground by what a person types. */
@NullMarked
package cairn.mapfile.query;

import org.jspecify.annotations.NullMarked;
