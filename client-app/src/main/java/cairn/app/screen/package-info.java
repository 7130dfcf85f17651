/** What the player sees: the window or its headless stand-in, with the world and the panels drawn on it. */
@NullMarked
package cairn.app.screen;

import org.jspecify.annotations.NullMarked;
