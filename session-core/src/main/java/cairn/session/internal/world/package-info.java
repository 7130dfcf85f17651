/** Decodes the grids, objects and resource numbers that one session receives. */
@NullMarked
package cairn.session.internal.world;

import org.jspecify.annotations.NullMarked;
