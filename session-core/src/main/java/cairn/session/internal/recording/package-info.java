/** Confirms live ground, records it off the tick thread, and proves where each session lies on its map. */
@NullMarked
package cairn.session.internal.recording;

import org.jspecify.annotations.NullMarked;
