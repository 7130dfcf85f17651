/** A network in memory, on a virtual clock, whose faults are seeded. */
@NullMarked
package cairn.testkit.link;

import org.jspecify.annotations.NullMarked;
