/** Flat drawing and the widgets that panels are made of. Everything here belongs to the UI thread. */
@NullMarked
package cairn.render.ui;

import org.jspecify.annotations.NullMarked;
