/** For testing code that keeps a map: listings, assertions and a store that fails. */
@NullMarked
package cairn.testkit.map;

import org.jspecify.annotations.NullMarked;
