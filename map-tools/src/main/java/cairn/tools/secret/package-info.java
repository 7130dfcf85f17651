/** The commands and options that keep places private. */
@NullMarked
package cairn.tools.secret;

import org.jspecify.annotations.NullMarked;
