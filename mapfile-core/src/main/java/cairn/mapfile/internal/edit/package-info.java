/** Plans the keeper's edits: notes, and forgetting. */
@NullMarked
package cairn.mapfile.internal.edit;

import org.jspecify.annotations.NullMarked;
