/** The one UI loop, and the two things that it runs: playing and viewing. */
@NullMarked
package cairn.app.loop;

import org.jspecify.annotations.NullMarked;
