/** Lines of text that wrap, scroll, expire or can be recalled. */
@NullMarked
package cairn.render.ui.text;

import org.jspecify.annotations.NullMarked;
