/** A generated world, the practice server, faulty stores and links, and assertions. */
@NullMarked
package cairn.testkit;

import org.jspecify.annotations.NullMarked;
