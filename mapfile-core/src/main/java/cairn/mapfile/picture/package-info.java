/** Turns a cell's ground into pixels. Needs no AWT. */
@NullMarked
package cairn.mapfile.picture;

import org.jspecify.annotations.NullMarked;
