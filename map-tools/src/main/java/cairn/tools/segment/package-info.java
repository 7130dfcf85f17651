/** The commands that list, name, share and link segments. */
@NullMarked
package cairn.tools.segment;

import org.jspecify.annotations.NullMarked;
