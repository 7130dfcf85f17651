/** Writing files so that a failure never leaves half of one. */
@NullMarked
package cairn.mapfile.file;

import org.jspecify.annotations.NullMarked;
