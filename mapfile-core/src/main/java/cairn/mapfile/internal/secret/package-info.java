/** Works out which segments, grids and claims a secret keeps in. */
@NullMarked
package cairn.mapfile.internal.secret;

import org.jspecify.annotations.NullMarked;
