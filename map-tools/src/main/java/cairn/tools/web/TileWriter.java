package cairn.tools.web;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.Progress;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.tools.web.Block.Index;
import cairn.tools.web.Block.TileEntry;
import cairn.tools.web.SiteFolder.Data;
import cairn.tools.web.TilePlan.PlannedBlock;
import cairn.tools.web.TilePlan.PlannedTile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Executor;

/** Carries out a {@link TilePlan}: paints its tiles on many threads, and then writes the blocks' indexes. */
final class TileWriter {
    /**
     * From north to south through all levels at once, each tile soon after the last of those under it and its rim. Its
     * cells are then built from cells that are still cached.
     */
    private static final Comparator<Tile> PAINTING_ORDER = Comparator.comparingLong(
                    (Tile tile) -> tile.segment().id().value())
            .thenComparingLong(tile -> (tile.row() + 2L) << tile.level())
            .thenComparingInt(Tile::level)
            .thenComparingInt(Tile::column);

    private record Painted(Tile tile, TileEntry entry, int filesWritten) {}

    private final SiteFolder folder;
    private final TilePainter painter;
    private final Map<Tile, TileEntry> painted = new HashMap<>();
    private final List<String> paths = new ArrayList<>();
    private int filesWritten;

    TileWriter(SiteFolder folder, TilePainter painter) {
        this.folder = folder;
        this.painter = painter;
    }

    void paint(TilePlan plan, Executor executor, Progress progress) {
        List<PlannedTile> stale = plan.staleTiles().stream()
                .sorted(Comparator.comparing(PlannedTile::tile, PAINTING_ORDER))
                .toList();
        try (Pipeline<Painted> pipeline = new Pipeline<>(executor, this::note)) {
            for (PlannedTile tile : stale) {
                progress.advance((double) painted.size() / stale.size());
                pipeline.submit(() -> paint(tile));
            }
            pipeline.finish();
        }
    }

    private Painted paint(PlannedTile planned) {
        Map<String, String> versions = new TreeMap<>();
        int written = 0;
        for (Map.Entry<String, byte[]> layer : painter.paint(planned.tile()).entrySet()) {
            versions.put(layer.getKey(), SiteFolder.versionOf(layer.getValue()));
            written += folder.write(planned.tile().path(layer.getKey()), layer.getValue()) ? 1 : 0;
        }
        return new Painted(planned.tile(), new TileEntry(planned.signature(), versions), written);
    }

    private void note(Painted done) {
        painted.put(done.tile(), done.entry());
        filesWritten += done.filesWritten();
    }

    /** Writes the indexes of a painted block and of those under it. */
    Data<Index> index(PlannedBlock planned, GridIndex grids) {
        if (planned.isCurrent()) {
            return planned.old().orElseThrow();
        }
        Map<String, TileEntry> tiles = new TreeMap<>();
        Map<String, String> children = new TreeMap<>();
        SortedSet<String> layers = new TreeSet<>();
        int pictures = 0;
        for (PlannedTile each : planned.tiles()) {
            TileEntry entry = each.isCurrent() ? each.old().orElseThrow() : requireNonNull(painted.get(each.tile()));
            tiles.put(each.tile().name(), entry);
            layers.addAll(entry.layers().keySet());
            pictures += entry.layers().size();
            entry.layers().keySet().forEach(layer -> paths.add(each.tile().path(layer)));
        }
        for (PlannedBlock child : planned.children()) {
            Data<Index> index = index(child, grids);
            children.put(child.block().name(), index.version());
            layers.addAll(index.value().layers());
            pictures += index.value().pictures();
        }
        Block block = planned.block();
        String gridList = block.level() == 0 ? grids.writeList(block) : null;
        Index index = new Index(planned.signature(), tiles, children, layers, pictures, gridList);
        paths.add(block.indexPath());
        return new Data<>(index, folder.writeData(block.indexPath(), index));
    }

    /** The pictures and indexes of the blocks that were not current. */
    List<String> paths() {
        return paths;
    }

    /** How many pictures were new or differed. */
    int filesWritten() {
        return filesWritten;
    }
}
