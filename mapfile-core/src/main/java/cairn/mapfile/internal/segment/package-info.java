/** Records live ground, and joins the segments that it links. */
@NullMarked
package cairn.mapfile.internal.segment;

import org.jspecify.annotations.NullMarked;
