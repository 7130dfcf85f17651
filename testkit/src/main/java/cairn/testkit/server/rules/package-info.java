/** The state of the world and its rules, with no knowledge of clients. */
@NullMarked
package cairn.testkit.server.rules;

import org.jspecify.annotations.NullMarked;
