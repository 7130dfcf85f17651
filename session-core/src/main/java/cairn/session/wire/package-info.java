/** What both ends of a game session share: its numbers, its cipher, its reliable stream and its object records. */
@NullMarked
package cairn.session.wire;

import org.jspecify.annotations.NullMarked;
