/** The window or its headless stand-in, and the input that arrives through it. */
@NullMarked
package cairn.render.window;

import org.jspecify.annotations.NullMarked;
