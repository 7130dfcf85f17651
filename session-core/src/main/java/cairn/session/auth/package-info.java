/** Which certificate authority identifies a login server. */
@NullMarked
package cairn.session.auth;

import org.jspecify.annotations.NullMarked;
