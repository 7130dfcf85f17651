package cairn.mapfile;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.commit.Storage;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Stamp;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks a snapshot from memory alone, for a thread that must not touch the disk. An answer that is not there yet is {@link
 * Lookup.NotLoaded}, and is loaded in the background for a later call. Thread-safe.
 */
public final class Peek {
    /** Unwinds a search at the first page or grid that is not in memory. */
    private static final class NotInMemory extends RuntimeException {
        private static final long serialVersionUID = 1;

        NotInMemory() {
            super(null, null, false, false);
        }
    }

    private final Storage storage;
    private final Tables stored;
    private final Tables inMemory;

    Peek(Storage storage, Index index) {
        this.storage = storage;
        stored = new Tables(index);
        inMemory = new Tables(new Index(
                index.root(), index.recent(), number -> loaded(storage.records().cachedPage(number))));
    }

    public Lookup<SegmentGrid> locate(GridId id) {
        return ask(id, tables -> tables.entryOf(id).map(StoredGrid::at));
    }

    public Lookup<GridEntry> entryAt(SegmentGrid at) {
        return ask(at, tables -> tables.entryAt(at).map(StoredGrid::toEntry));
    }

    public Lookup<SegmentTile> resolve(Place place) {
        return ask(place, tables -> tables.resolve(place));
    }

    /** See {@link MapSnapshot#fingerprint}. */
    public Lookup<Long> fingerprint(CellKey cell) {
        return ask(
                Schema.stampKey(cell),
                tables -> Optional.of(tables.stamp(cell))
                        .filter(stamp -> stamp.grids() > 0)
                        .map(Stamp::fingerprint));
    }

    public Lookup<ZoomGrid> cell(CellKey cell) {
        return ask(cell, () -> cachedCell(cell), () -> storage.cells().get(stored, cell));
    }

    private Optional<ZoomGrid> cachedCell(CellKey cell) {
        if (cell.level() == 0) {
            return inMemory.entryAt(cell.corner())
                    .map(entry -> ZoomGrid.of(loaded(storage.grids().cached(entry))));
        }
        Stamp stamp = inMemory.stamp(cell);
        return stamp.grids() == 0
                ? Optional.empty()
                : Optional.of(loaded(storage.cells().cached(cell, stamp)));
    }

    private <T> Lookup<T> ask(Object key, Function<Tables, Optional<T>> question) {
        return ask(key, () -> question.apply(inMemory), () -> question.apply(stored));
    }

    private <T> Lookup<T> ask(Object key, Supplier<Optional<T>> fromMemory, Supplier<?> load) {
        try {
            return MapSnapshot.lookup(fromMemory);
        } catch (NotInMemory e) {
            return storage.loads().request(key, load);
        }
    }

    private static <T> T loaded(@Nullable T value) {
        if (value == null) {
            throw new NotInMemory();
        }
        return value;
    }
}
