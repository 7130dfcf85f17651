/** The command that finds a route, and its picture. */
@NullMarked
package cairn.tools.route;

import org.jspecify.annotations.NullMarked;
