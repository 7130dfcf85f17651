/** The game's own questions: flower menus and simple windows. */
@NullMarked
package cairn.render.panel.dialog;

import org.jspecify.annotations.NullMarked;
