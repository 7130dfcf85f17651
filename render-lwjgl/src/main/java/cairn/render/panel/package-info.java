/** The panels over the world, gathered in {@link cairn.render.panel.Hud}. */
@NullMarked
package cairn.render.panel;

import org.jspecify.annotations.NullMarked;
