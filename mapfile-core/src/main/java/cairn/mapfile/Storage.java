package cairn.mapfile;

import cairn.mapfile.store.ResCache;
import java.util.concurrent.Executor;

/** What all the snapshots of one open map share. */
record Storage(Records records, Grids grids, ZoomCells cells, BackgroundLoads loads, Executor executor)
        implements AutoCloseable {
    static Storage over(ResCache store, Executor executor) {
        Records records = new Records(store);
        Grids grids = new Grids(records);
        return new Storage(
                records, grids, new ZoomCells(records, grids, executor), new BackgroundLoads(executor), executor);
    }

    @Override
    public void close() {
        cells.close();
        grids.close();
        records.store().close();
    }
}
