/** Where Cairn keeps its files, and the options that move them. */
@NullMarked
package cairn.app.home;

import org.jspecify.annotations.NullMarked;
