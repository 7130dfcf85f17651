/** Many accounts in one process, on the game's login and session protocol. */
@NullMarked
package cairn.session;

import org.jspecify.annotations.NullMarked;
