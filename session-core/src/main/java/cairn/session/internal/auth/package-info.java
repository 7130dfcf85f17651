/** Logging in: TLS, password hashes and the dialogue with the authentication server. */
@NullMarked
package cairn.session.internal.auth;

import org.jspecify.annotations.NullMarked;
