/** zlib streams that are written on many threads and read at speed. Not part of the library's API. */
@NullMarked
package cairn.mapfile.zlib;

import org.jspecify.annotations.NullMarked;
