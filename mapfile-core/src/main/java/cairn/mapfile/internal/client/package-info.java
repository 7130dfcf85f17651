/** Reads the stores of the game's clients: cache directories and SQLite files. */
@NullMarked
package cairn.mapfile.internal.client;

import org.jspecify.annotations.NullMarked;
