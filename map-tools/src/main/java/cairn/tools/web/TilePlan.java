package cairn.tools.web;

import cairn.mapfile.Segment;
import cairn.tools.web.Block.Index;
import cairn.tools.web.Block.TileEntry;
import cairn.tools.web.SiteFolder.Data;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares the map with a site's block indexes, from the top down, to find what has to be written. Changes nothing. */
final class TilePlan {
    /** How far the folder is trusted. */
    enum Depth {
        /** Blocks whose ground is unchanged are not looked into, so the work follows the change. */
        CHANGES,
        /** Every file is read and compared with its version. */
        VERIFY,
        /** Every tile is painted again. */
        REPAINT
    }

    /** A tile with ground, and its entry in the old index. */
    record PlannedTile(Tile tile, String signature, Optional<TileEntry> old, boolean isCurrent) {}

    /** A block with ground. One that is current has no tiles or children here: its old index stands. */
    record PlannedBlock(
            Block block,
            String signature,
            Optional<Data<Index>> old,
            boolean isCurrent,
            List<PlannedTile> tiles,
            List<PlannedBlock> children) {}

    private final SiteFolder folder;
    private final Signatures signatures;
    private final Depth depth;
    private final Map<Segment, List<PlannedBlock>> roots = new LinkedHashMap<>();
    private final List<PlannedBlock> opened = new ArrayList<>();
    private final Set<String> indexPaths = new HashSet<>();

    TilePlan(SiteFolder folder, Signatures signatures, List<Segment> segments, Depth depth) {
        this.folder = folder;
        this.signatures = signatures;
        this.depth = depth;
        segments.forEach(segment -> roots.put(segment, plan(Block.roots(segment))));
    }

    private List<PlannedBlock> plan(List<Block> blocks) {
        List<PlannedBlock> planned = new ArrayList<>();
        blocks.forEach(block -> signatures.of(block).ifPresent(signature -> planned.add(plan(block, signature))));
        return planned;
    }

    private PlannedBlock plan(Block block, String signature) {
        indexPaths.add(block.indexPath());
        Optional<Data<Index>> old = folder.readData(block.indexPath(), Index.class)
                .filter(index -> index.value().isWhole());
        if (depth == Depth.CHANGES
                && old.filter(index -> signature.equals(index.value().signature()))
                        .isPresent()) {
            return new PlannedBlock(block, signature, old, true, List.of(), List.of());
        }
        Map<String, TileEntry> entries = old.map(index -> index.value().tiles()).orElse(Map.of());
        List<PlannedTile> tiles = new ArrayList<>();
        for (Tile tile : block.tiles()) {
            signatures
                    .of(tile)
                    .ifPresent(now -> tiles.add(plan(tile, now, Optional.ofNullable(entries.get(tile.name())))));
        }
        PlannedBlock planned = new PlannedBlock(block, signature, old, false, tiles, plan(block.children()));
        opened.add(planned);
        return planned;
    }

    private PlannedTile plan(Tile tile, String signature, Optional<TileEntry> old) {
        boolean isCurrent = depth != Depth.REPAINT
                && old.filter(entry -> signature.equals(entry.signature()))
                        .filter(entry -> depth == Depth.CHANGES || filesMatch(tile, entry))
                        .isPresent();
        return new PlannedTile(tile, signature, old, isCurrent);
    }

    private boolean filesMatch(Tile tile, TileEntry entry) {
        return entry.layers().entrySet().stream()
                .allMatch(layer -> folder.read(tile.path(layer.getKey()))
                        .map(SiteFolder::versionOf)
                        .equals(Optional.of(layer.getValue())));
    }

    /** Each segment's top blocks. */
    Map<Segment, List<PlannedBlock>> roots() {
        return roots;
    }

    /** The blocks that are not current, children before their parents. */
    List<PlannedBlock> opened() {
        return opened;
    }

    List<PlannedTile> staleTiles() {
        return opened.stream()
                .flatMap(block -> block.tiles().stream())
                .filter(tile -> !tile.isCurrent())
                .toList();
    }

    /** Whether a block that the site had is gone from the map, so that files are left which no index leads to. */
    boolean losesBlocks(List<String> oldRootPaths) {
        return !indexPaths.containsAll(oldRootPaths)
                || opened.stream()
                        .anyMatch(planned -> planned.old().stream()
                                .flatMap(old -> old.value().children().keySet().stream())
                                .map(name -> Block.indexPath(
                                        planned.block().segment().id().value(), name))
                                .anyMatch(path -> !indexPaths.contains(path)));
    }
}
