/** The game screen of one session: its widgets, and what their messages make the character do. */
@NullMarked
package cairn.testkit.server.play;

import org.jspecify.annotations.NullMarked;
