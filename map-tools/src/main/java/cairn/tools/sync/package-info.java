/** Bringing a member's map and the village's map up to date with each other. */
@NullMarked
package cairn.tools.sync;

import org.jspecify.annotations.NullMarked;
