/** Turns ground into pixels, from one cell of a minimap to a PNG of a whole segment. Needs no AWT. */
@NullMarked
package cairn.mapfile.picture;

import org.jspecify.annotations.NullMarked;
