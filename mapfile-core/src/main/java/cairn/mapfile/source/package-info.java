/** What an import reads from: an export or another client's database, as a stream of records. */
@NullMarked
package cairn.mapfile.source;

import org.jspecify.annotations.NullMarked;
