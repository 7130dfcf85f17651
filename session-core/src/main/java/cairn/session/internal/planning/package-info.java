/** Plans the next straight step of a walk, round ground and objects. Pure functions, for any thread. */
@NullMarked
package cairn.session.internal.planning;

import org.jspecify.annotations.NullMarked;
