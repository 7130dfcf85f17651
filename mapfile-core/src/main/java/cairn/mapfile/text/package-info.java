/** Wording that every module's messages share. Not part of the library's API. */
@NullMarked
package cairn.mapfile.text;

import org.jspecify.annotations.NullMarked;
