/** The panels about the player's characters: their rows, orders and alerts. */
@NullMarked
package cairn.render.panel.crew;

import org.jspecify.annotations.NullMarked;
