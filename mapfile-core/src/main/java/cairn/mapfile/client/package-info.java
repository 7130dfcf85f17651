/** The databases of the game's own client and its forks, found and read without ever being changed. */
@NullMarked
package cairn.mapfile.client;

import org.jspecify.annotations.NullMarked;
