/** The game's protocol as a member sees it: a login, then events in and orders out. */
@NullMarked
package cairn.session.protocol;

import org.jspecify.annotations.NullMarked;
