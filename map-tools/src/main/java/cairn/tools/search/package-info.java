/** The commands that find markers, ground and routes. */
@NullMarked
package cairn.tools.search;

import org.jspecify.annotations.NullMarked;
