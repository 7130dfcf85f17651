/** What the launchers run once, so that every later start is quick. */
@NullMarked
package cairn.app.startup;

import org.jspecify.annotations.NullMarked;
