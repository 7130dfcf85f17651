/** The login and character screens. */
@NullMarked
package cairn.render.panel.login;

import org.jspecify.annotations.NullMarked;
