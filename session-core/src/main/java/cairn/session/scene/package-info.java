/** What all the sessions see, merged into one frame of plain data. */
@NullMarked
package cairn.session.scene;

import org.jspecify.annotations.NullMarked;
