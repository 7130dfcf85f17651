/** One zlib stream, compressed in pieces on many threads. */
@NullMarked
package cairn.mapfile.internal.zlib;

import org.jspecify.annotations.NullMarked;
