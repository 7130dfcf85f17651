/** Makes a new map from all that can be read of a damaged one. */
@NullMarked
package cairn.mapfile.internal.repair;

import org.jspecify.annotations.NullMarked;
