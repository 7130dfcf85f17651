/** The map keeper's tools: {@code cairn map}, whose commands are in the sub-packages. */
@NullMarked
package cairn.tools;

import org.jspecify.annotations.NullMarked;
