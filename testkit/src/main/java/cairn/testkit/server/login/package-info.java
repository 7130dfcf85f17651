/** The login server: accounts, tokens, cookies and TLS. */
@NullMarked
package cairn.testkit.server.login;

import org.jspecify.annotations.NullMarked;
