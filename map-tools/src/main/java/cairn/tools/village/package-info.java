/** The commands that follow, sync and upload, and what keeps those going in the background. */
@NullMarked
package cairn.tools.village;

import org.jspecify.annotations.NullMarked;
