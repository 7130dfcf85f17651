/** The commands that inspect and maintain a map. */
@NullMarked
package cairn.tools.upkeep;

import org.jspecify.annotations.NullMarked;
