/** What each commit changed, and how to take it back. */
@NullMarked
package cairn.mapfile.internal.journal;

import org.jspecify.annotations.NullMarked;
