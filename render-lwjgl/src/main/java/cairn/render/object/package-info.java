/** Characters and objects, as simple shapes by kind, with their shadows. */
@NullMarked
package cairn.render.object;

import org.jspecify.annotations.NullMarked;
