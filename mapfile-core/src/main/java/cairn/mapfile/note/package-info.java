/** What a keeper knows of the map beyond its ground and markers: entrances, secrets and sources. */
@NullMarked
package cairn.mapfile.note;

import org.jspecify.annotations.NullMarked;
