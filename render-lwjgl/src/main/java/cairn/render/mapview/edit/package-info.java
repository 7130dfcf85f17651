/** The dialogs and background jobs by which a player changes the map: markers, imports, exports and undo. */
@NullMarked
package cairn.render.mapview.edit;

import org.jspecify.annotations.NullMarked;
