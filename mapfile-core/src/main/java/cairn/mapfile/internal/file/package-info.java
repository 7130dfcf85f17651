/** Files that are published whole or not at all, and files bundled with Cairn. */
@NullMarked
package cairn.mapfile.internal.file;

import org.jspecify.annotations.NullMarked;
