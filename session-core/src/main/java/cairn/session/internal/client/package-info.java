/** The client's end of a game session, as state machines: datagrams and time in, datagrams and events out. */
@NullMarked
package cairn.session.internal.client;

import org.jspecify.annotations.NullMarked;
