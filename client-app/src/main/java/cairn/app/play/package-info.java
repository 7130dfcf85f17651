/** The commands that open the client: play, view and practice-server. */
@NullMarked
package cairn.app.play;

import org.jspecify.annotations.NullMarked;
