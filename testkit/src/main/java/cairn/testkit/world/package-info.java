/** The ground that the practice server serves: generated from a seed, or taken from an export. */
@NullMarked
package cairn.testkit.world;

import org.jspecify.annotations.NullMarked;
