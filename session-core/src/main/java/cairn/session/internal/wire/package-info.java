/** What client and server share: message numbers, the cipher, the reliable stream and object records. */
@NullMarked
package cairn.session.internal.wire;

import org.jspecify.annotations.NullMarked;
