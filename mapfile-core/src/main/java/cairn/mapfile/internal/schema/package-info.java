/** The tables of the index: their keys, their rows and the questions that they answer. */
@NullMarked
package cairn.mapfile.internal.schema;

import org.jspecify.annotations.NullMarked;
