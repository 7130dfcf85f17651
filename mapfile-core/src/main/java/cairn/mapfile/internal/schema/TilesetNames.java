package cairn.mapfile.internal.schema;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Key;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Makes the filters of grids, and collects their tilesets' names for the index. Thread-safe. */
public final class TilesetNames {
    private final Map<String, TilesetFilter> filters = new ConcurrentHashMap<>();

    /** Many grids have the same tilesets, and share one filter. */
    private final Map<TilesetFilter, TilesetFilter> distinct = new ConcurrentHashMap<>();

    public TilesetFilter add(Grid grid) {
        TilesetFilter all = TilesetFilter.NONE;
        for (Tileset tileset : grid.palette()) {
            all = all.union(filters.computeIfAbsent(tileset.name(), TilesetFilter::of));
        }
        return distinct.computeIfAbsent(all, Function.identity());
    }

    /** Enters the names that the index lacks. */
    public void writeTo(Draft draft) {
        for (String name : filters.keySet()) {
            Key key = Schema.key(Schema.TILESETS, Fingerprint.of(name));
            if (draft.get(key) == null) {
                draft.put(key, new ByteWriter().str(name).toByteArray());
            }
        }
    }
}
