/** Small helpers for the text that users read and type. */
@NullMarked
package cairn.mapfile.internal.text;

import org.jspecify.annotations.NullMarked;
