/** A whole segment as one PNG, with its markers and their names. */
@NullMarked
package cairn.tools.picture;

import org.jspecify.annotations.NullMarked;
