/** The client's side of the mapper protocol, which villages' web map servers speak. */
@NullMarked
package cairn.tools.upload;

import org.jspecify.annotations.NullMarked;
