/** The {@code cairn map} commands. */
@NullMarked
package cairn.app.map;

import org.jspecify.annotations.NullMarked;
