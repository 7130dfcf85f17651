/** The commands that make a picture or a web map. */
@NullMarked
package cairn.tools.publish;

import org.jspecify.annotations.NullMarked;
