/** Carries out walk orders: plans each step off the tick thread, and sends it as an ordinary click. */
@NullMarked
package cairn.session.internal.travel;

import org.jspecify.annotations.NullMarked;
