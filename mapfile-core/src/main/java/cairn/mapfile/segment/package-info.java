/** What each segment is, what to call it, and where it lies relative to the others. */
@NullMarked
package cairn.mapfile.segment;

import org.jspecify.annotations.NullMarked;
