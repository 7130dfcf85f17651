/** The protocol on real sockets: one thread for every account's datagrams, and logins beside it. */
@NullMarked
package cairn.session.net;

import org.jspecify.annotations.NullMarked;
