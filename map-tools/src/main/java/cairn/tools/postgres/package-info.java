/** A map's store in a PostgreSQL database. */
@NullMarked
package cairn.tools.postgres;

import org.jspecify.annotations.NullMarked;
