/** The state of one account: its connection, its character and what that character sees. */
@NullMarked
package cairn.session.internal.member;

import org.jspecify.annotations.NullMarked;
