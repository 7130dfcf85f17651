package cairn.mapfile.internal.schema;

/** A Bloom filter of the tilesets in a grid's palette, so that a search can pass over most grids without reading them. */
public record TilesetFilter(long low, long high) {
    public static final TilesetFilter NONE = new TilesetFilter(0, 0);

    /** For a grid that cannot be read. */
    public static final TilesetFilter ANY = new TilesetFilter(-1, -1);

    private static final int BITS_PER_NAME = 3;
    private static final int POSITION_BITS = 7;

    public static TilesetFilter of(String tileset) {
        long hash = Fingerprint.mix(Fingerprint.of(tileset));
        TilesetFilter filter = NONE;
        for (int i = 0; i < BITS_PER_NAME; i++, hash >>>= POSITION_BITS) {
            long bit = 1L << (hash & (Long.SIZE - 1));
            filter = filter.union((hash & Long.SIZE) == 0 ? new TilesetFilter(bit, 0) : new TilesetFilter(0, bit));
        }
        return filter;
    }

    public TilesetFilter union(TilesetFilter other) {
        return new TilesetFilter(low | other.low, high | other.high);
    }

    /** False only if some tileset of the other filter is surely not in this one. */
    public boolean mayContain(TilesetFilter other) {
        return (other.low & ~low) == 0 && (other.high & ~high) == 0;
    }
}
