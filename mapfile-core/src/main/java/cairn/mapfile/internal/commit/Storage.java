package cairn.mapfile.internal.commit;

import cairn.mapfile.internal.store.BackgroundLoads;
import cairn.mapfile.internal.store.GridStore;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.zoom.ZoomCells;
import cairn.mapfile.store.ResCache;
import java.time.Clock;
import java.util.concurrent.Executor;

/** What all the snapshots of one open map share. */
public record Storage(
        RecordStore records, GridStore grids, ZoomCells cells, BackgroundLoads loads, Executor executor, Clock clock)
        implements AutoCloseable {
    public static Storage over(ResCache store, Executor executor, Clock clock) {
        RecordStore records = new RecordStore(store);
        GridStore grids = new GridStore(records);
        return new Storage(
                records,
                grids,
                new ZoomCells(records, grids, executor),
                new BackgroundLoads(executor),
                executor,
                clock);
    }

    @Override
    public void close() {
        cells.close();
        records.close();
        records.store().close();
    }
}
