/** The console: its commands, and scripts of them. */
@NullMarked
package cairn.app.console;

import org.jspecify.annotations.NullMarked;
