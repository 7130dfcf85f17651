/** The commands that list and edit markers. */
@NullMarked
package cairn.tools.marker;

import org.jspecify.annotations.NullMarked;
