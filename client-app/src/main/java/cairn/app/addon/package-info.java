/** Lua addons: their sandbox, and the API that they see. */
@NullMarked
package cairn.app.addon;

import org.jspecify.annotations.NullMarked;
