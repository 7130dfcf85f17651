/** Writes stores as the game's own client and its forks do, for testing what reads them. */
@NullMarked
package cairn.testkit.client;

import org.jspecify.annotations.NullMarked;
