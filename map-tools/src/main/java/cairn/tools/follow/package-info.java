/** Keeping a map current from another client's store or from an inbox folder. */
@NullMarked
package cairn.tools.follow;

import org.jspecify.annotations.NullMarked;
