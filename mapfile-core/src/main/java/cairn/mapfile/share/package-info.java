/** The filter that keeps secrets out of everything that leaves a map. */
@NullMarked
package cairn.mapfile.share;

import org.jspecify.annotations.NullMarked;
