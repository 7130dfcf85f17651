/** What the player has chosen and the client remembers: volume, scale, layers, keys and window places. */
@NullMarked
package cairn.render.settings;

import org.jspecify.annotations.NullMarked;
