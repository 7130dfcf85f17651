/** Writes a map as a static web site. */
@NullMarked
package cairn.mapfile.web;

import org.jspecify.annotations.NullMarked;
