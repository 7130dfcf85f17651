/** Thread pools, parallel work with ordered results, and its failures. */
@NullMarked
package cairn.mapfile.internal.parallel;

import org.jspecify.annotations.NullMarked;
