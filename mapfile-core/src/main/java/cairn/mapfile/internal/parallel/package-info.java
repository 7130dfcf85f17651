/** Thread pools, and parallel work with ordered results. */
@NullMarked
package cairn.mapfile.internal.parallel;

import org.jspecify.annotations.NullMarked;
