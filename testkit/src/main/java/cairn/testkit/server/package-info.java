/** The practice server: the game's protocol over a made-up world, on loopback sockets or in memory. */
@NullMarked
package cairn.testkit.server;

import org.jspecify.annotations.NullMarked;
