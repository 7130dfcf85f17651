/** Where Cairn keeps its files, and the options that move them. */
@NullMarked
package cairn.tools.home;

import org.jspecify.annotations.NullMarked;
