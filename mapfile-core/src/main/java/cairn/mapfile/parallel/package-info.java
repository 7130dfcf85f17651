/** Pools of threads, and jobs spread over them. Not part of the library's API. */
@NullMarked
package cairn.mapfile.parallel;

import org.jspecify.annotations.NullMarked;
