/** Writes a map as a static web site. */
@NullMarked
package cairn.tools.web;

import org.jspecify.annotations.NullMarked;
