/** Logging in: trust, TLS, password hashes and the dialogue with the authentication server. */
@NullMarked
package cairn.session.auth;

import org.jspecify.annotations.NullMarked;
