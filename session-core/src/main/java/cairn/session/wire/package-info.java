/** The datagram network and clock that the protocol runs on, real or simulated. */
@NullMarked
package cairn.session.wire;

import org.jspecify.annotations.NullMarked;
