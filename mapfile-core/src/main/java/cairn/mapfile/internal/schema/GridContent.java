package cairn.mapfile.internal.schema;

/**
 * One version of a grid's ground, as a row refers to it.
 *
 * @param record the number of the record that holds it
 */
public record GridContent(long fingerprint, long record, TilesetFilter tilesets) {}
