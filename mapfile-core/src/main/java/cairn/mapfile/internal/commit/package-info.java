/** The single writer, its transactions and the states that they lead to. */
@NullMarked
package cairn.mapfile.internal.commit;

import org.jspecify.annotations.NullMarked;
