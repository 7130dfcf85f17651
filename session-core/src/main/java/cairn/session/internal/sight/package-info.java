/** The objects that one session sees, and what kind of thing each is. */
@NullMarked
package cairn.session.internal.sight;

import org.jspecify.annotations.NullMarked;
