package cairn.mapfile.internal.zoom;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.schema.Stamp;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.BackCache;
import cairn.mapfile.internal.store.GridStore;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.store.ResCache;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds or builds the zoom cells of any snapshot. A cell is current when it carries the snapshot's {@link Stamp}. */
public final class ZoomCells implements AutoCloseable {
    private record Version(CellKey cell, long fingerprint) {}

    /** A store for cells beside a map that is only read. */
    private record CellFile(ResCache store, WriteBehind cells) {}

    /** Cells up to this level are quick to build, and storing them takes sixteen times the room of all the others. */
    static final int QUICK_LEVELS = 2;

    private static final long MAX_CACHE_BYTES = 32 << 20;

    /** Below this many grids, handing a cell's children to other threads costs more than it gains. */
    private static final int PARALLEL_GRIDS = 32;

    /** Building a cell of this level fetches all that lies under it at once, if the store is across a network. */
    static final int PREFETCH_LEVEL = 3;

    private final RecordStore records;
    private final GridStore grids;
    private final Executor executor;
    private final WriteBehind stored;
    private volatile @Nullable CellFile cellFile;
    private final BackCache<Version, ZoomGrid> cache = BackCache.ofAtMost(MAX_CACHE_BYTES, ZoomGrid::sizeInBytes);

    public ZoomCells(RecordStore records, GridStore grids, Executor executor) {
        this.records = records;
        this.grids = grids;
        this.executor = executor;
        stored = new WriteBehind(records.store(), executor);
    }

    /** From now on, built cells go to this store instead of the map's. It is closed with this object. */
    public synchronized void keepIn(Supplier<ResCache> opener) {
        checkState(cellFile == null, "the cells already have a file");
        ResCache store = opener.get();
        cellFile = new CellFile(store, new WriteBehind(store, executor));
    }

    /** Whether {@link #get} would have nothing to build. */
    public boolean isReady(Tables tables, CellKey cell) {
        Stamp stamp = tables.stamp(cell);
        return cell.level() == 0
                || stamp.grids() == 0
                || cached(cell, stamp) != null
                || read(cell, stamp).isPresent();
    }

    /** Throws {@link MapException} if ground under the cell is damaged. */
    public Optional<ZoomGrid> get(Tables tables, CellKey cell) {
        if (cell.level() == 0) {
            return tables.entryAt(cell.corner()).map(entry -> ZoomGrid.of(grids.get(entry)));
        }
        Stamp stamp = tables.stamp(cell);
        if (stamp.grids() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                cache.get(new Version(cell, stamp.fingerprint()), version -> readOrBuild(tables, cell, stamp)));
    }

    @Nullable
    public ZoomGrid cached(CellKey cell, Stamp stamp) {
        return cache.peek(new Version(cell, stamp.fingerprint()));
    }

    private ZoomGrid readOrBuild(Tables tables, CellKey cell, Stamp stamp) {
        Optional<ZoomGrid> known = read(cell, stamp);
        if (known.isPresent()) {
            return known.get();
        }
        if (cell.level() == PREFETCH_LEVEL && isRemote()) {
            records.prefetch(cell.children().stream()
                    .flatMap(child -> Stream.concat(Stream.of(child), child.children().stream()))
                    .map(RecordStore::zoomName));
            prefetchGrids(tables, cell);
        }
        List<Optional<ZoomGrid>> children =
                cell.level() == 1 ? gridsUnder(tables, cell) : children(tables, cell, stamp);
        ZoomGrid built = ZoomGrid.above(children);
        if (cellFile == null || cell.level() > QUICK_LEVELS) {
            store(cell, stamp, built);
        }
        return built;
    }

    void store(CellKey cell, Stamp stamp, ZoomGrid built) {
        CellFile file = cellFile;
        String name = RecordStore.zoomName(cell);
        ByteWriter record =
                new ByteWriter().i64(stamp.fingerprint()).bytes(records.withPacker(packer -> packer.compress(built)));
        (file == null ? stored : file.cells()).put(name, Seal.close(name, record.toByteArray()), cell.level() > 1);
    }

    boolean isRemote() {
        return records.store().isRemote();
    }

    void prefetchGrids(Tables tables, CellKey cell) {
        grids.prefetch(tables.entries(cell).stream());
    }

    /** A cell of level 0, past the cache. */
    Optional<ZoomGrid> readGrid(Tables tables, CellKey cell) {
        return tables.entryAt(cell.corner()).map(entry -> ZoomGrid.of(grids.read(entry)));
    }

    private Optional<ZoomGrid> read(CellKey cell, Stamp stamp) {
        CellFile file = cellFile;
        return read(stored, cell, stamp).or(() -> file == null ? Optional.empty() : read(file.cells(), cell, stamp));
    }

    private Optional<ZoomGrid> read(WriteBehind from, CellKey cell, Stamp stamp) {
        String name = RecordStore.zoomName(cell);
        try {
            return from.read(name)
                    .map(stored -> new ByteReader(Seal.open(name, stored)))
                    .filter(record -> record.i64() == stamp.fingerprint())
                    .map(record -> records.withPacker(packer -> packer.decompress(record.rest())));
        } catch (MapException damaged) {
            return Optional.empty();
        }
    }

    private List<Optional<ZoomGrid>> gridsUnder(Tables tables, CellKey cell) {
        List<Optional<ZoomGrid>> quarters = new ArrayList<>(Collections.nCopies(4, Optional.empty()));
        for (StoredGrid entry : tables.entries(cell)) {
            int quarter = entry.at().x() - cell.x() + 2 * (entry.at().y() - cell.y());
            quarters.set(quarter, Optional.of(ZoomGrid.of(grids.read(entry))));
        }
        return quarters;
    }

    private List<Optional<ZoomGrid>> children(Tables tables, CellKey cell, Stamp stamp) {
        List<Optional<ZoomGrid>> children = new ArrayList<>();
        if (stamp.grids() < PARALLEL_GRIDS) {
            for (CellKey child : cell.children()) {
                children.add(child(tables, child));
            }
            return children;
        }
        try (Pipeline<Optional<ZoomGrid>> pipeline = new Pipeline<>(executor, children::add)) {
            cell.children().forEach(child -> pipeline.submit(() -> child(tables, child)));
            pipeline.finish();
        }
        return children;
    }

    /** Leaves the caches as they are: what a large build passes through would push out what is being looked at. */
    private Optional<ZoomGrid> child(Tables tables, CellKey cell) {
        Stamp stamp = tables.stamp(cell);
        return stamp.grids() == 0 ? Optional.empty() : Optional.of(readOrBuild(tables, cell, stamp));
    }

    @Override
    public void close() {
        stored.flush();
        CellFile file = cellFile;
        if (file != null) {
            file.cells().flush();
            file.store().close();
        }
    }
}
