/** Which ground can be crossed, and routes over it. Start at {@link cairn.mapfile.route.Router}. */
@NullMarked
package cairn.mapfile.route;

import org.jspecify.annotations.NullMarked;
