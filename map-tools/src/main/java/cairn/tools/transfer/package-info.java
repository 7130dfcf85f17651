/** The commands that import, export and merge. */
@NullMarked
package cairn.tools.transfer;

import org.jspecify.annotations.NullMarked;
