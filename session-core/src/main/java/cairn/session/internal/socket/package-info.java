/** The one thread that serves every account's UDP socket. */
@NullMarked
package cairn.session.internal.socket;

import org.jspecify.annotations.NullMarked;
