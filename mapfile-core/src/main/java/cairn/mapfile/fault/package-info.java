/** The one exception that the library throws for bad data and failing storage. */
@NullMarked
package cairn.mapfile.fault;

import org.jspecify.annotations.NullMarked;
