/** What the map commands share: finding the map, progress, and results as text or JSON. */
@NullMarked
package cairn.tools.command;

import org.jspecify.annotations.NullMarked;
