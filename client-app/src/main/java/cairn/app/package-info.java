/** The UI loop, console, addons and command line. */
@NullMarked
package cairn.app;

import org.jspecify.annotations.NullMarked;
