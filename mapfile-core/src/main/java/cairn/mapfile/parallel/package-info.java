/** Spreads a job over an executor's threads and the caller's own. Not part of the library's API. */
@NullMarked
package cairn.mapfile.parallel;

import org.jspecify.annotations.NullMarked;
