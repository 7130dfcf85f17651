/** Changes that a keeper makes to a map, and what they come to. */
@NullMarked
package cairn.mapfile.edit;

import org.jspecify.annotations.NullMarked;
