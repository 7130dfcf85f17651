package cairn.tools.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.Progress;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.share.SharedView;
import cairn.tools.web.Block.Index;
import cairn.tools.web.SiteFolder.Data;
import cairn.tools.web.TilePlan.Depth;
import cairn.tools.web.TilePlan.PlannedBlock;
import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One pass over a locked folder. Making it plans the work and changes nothing. */
final class SiteUpdate {
    /** What a site holds, and what became of its pictures. */
    record Totals(int markers, int written, int kept, int removed) {}

    private final SiteFolder folder;
    private final SharedView view;
    private final List<Segment> segments;
    private final TilePainter painter;
    private final int shards;
    private final TilePlan plan;

    /** Made when first needed: its many small objects would slow every garbage collection while tiles are painted. */
    private final Supplier<GridIndex> grids;

    /** The files that may no longer belong. */
    private final List<String> candidates;

    SiteUpdate(SiteFolder folder, SharedView view, List<Segment> segments, TilePainter painter, Depth depth) {
        this.folder = folder;
        this.view = view;
        this.segments = segments;
        this.painter = painter;
        shards = GridIndex.shardsFor(
                segments.stream().mapToLong(Segment::gridCount).sum());
        plan = new TilePlan(folder, new Signatures(view, painter.styleHash()), segments, depth);
        grids = Suppliers.memoize(() -> new GridIndex(folder, view, plan, shards, depth != Depth.CHANGES));
        candidates = depth == Depth.CHANGES ? oldPictures() : folder.listGenerated();
    }

    private List<String> oldPictures() {
        List<String> paths = new ArrayList<>();
        for (PlannedBlock block : plan.opened()) {
            block.tiles()
                    .forEach(tile -> tile.old()
                            .ifPresent(old -> old.layers()
                                    .keySet()
                                    .forEach(layer -> paths.add(tile.tile().path(layer)))));
        }
        return paths;
    }

    /** Whether a pass that looks only at changes will do. It does not where ground has gone, as after a join or an undo. */
    boolean suffices(SiteRoot before) {
        return before.idShards() == shards
                && before.blockSize() == Block.TILES
                && grids.get().isSound()
                && folder.readData(SegmentEntry.LIST_PATH, SegmentEntry[].class)
                        .map(list -> Arrays.stream(list.value())
                                .flatMap(segment -> segment.rootPaths().stream())
                                .toList())
                        .filter(roots -> !plan.losesBlocks(roots))
                        .isPresent();
    }

    boolean paintsTiles() {
        return !plan.staleTiles().isEmpty();
    }

    /**
     * Refuses a file of someone else's where this site has one, or had. A tile that was replaced, say by a PNG optimiser,
     * may show ground that is now to be hidden, and Cairn may not delete it.
     */
    void requireOwnFiles() {
        Set<String> foreign = candidates.stream().filter(folder::isForeign).collect(toSet());
        if (foreign.isEmpty()) {
            return;
        }
        Stream<String> wanted = plan.opened().stream()
                .flatMap(block -> block.tiles().stream())
                .flatMap(tile -> TilePainter.layers().map(tile.tile()::path));
        Stream<String> listed = folder.listGenerated().stream()
                .filter(path -> path.endsWith(".js"))
                .flatMap(path -> Stream.concat(Stream.of(path), picturesListedIn(path)));
        Stream.concat(wanted, listed).filter(foreign::contains).forEach(folder::requireOwn);
    }

    private Stream<String> picturesListedIn(String path) {
        if (!path.endsWith(".block.js")) {
            return Stream.empty();
        }
        String beside = path.substring(0, path.lastIndexOf('/') + 1);
        return folder.readData(path, Index.class).map(Data::value).filter(Index::isWhole).stream()
                .flatMap(index -> index.tiles().entrySet().stream())
                .flatMap(tile -> tile.getValue().layers().keySet().stream()
                        .map(layer -> beside + tile.getKey() + "." + layer + ".png"));
    }

    /** Writes from the leaves up, so that an open page sees the new version only once all of it is there. */
    Totals write(String title, boolean hides, Executor executor, Progress progress) {
        TileWriter tiles = new TileWriter(folder, painter);
        tiles.paint(plan, executor, progress);
        Set<SegmentId> ids = segments.stream().map(Segment::id).collect(toSet());
        Set<String> wanted = new HashSet<>(List.of(MarkerList.PATH, SegmentEntry.LIST_PATH));
        List<SegmentEntry> entries = new ArrayList<>();
        int pictures = 0;
        for (Map.Entry<Segment, List<PlannedBlock>> segment : plan.roots().entrySet()) {
            Map<String, Data<Index>> roots = new HashMap<>();
            segment.getValue().forEach(root -> roots.put(root.block().name(), tiles.index(root, grids.get())));
            pictures += roots.values().stream()
                    .mapToInt(root -> root.value().pictures())
                    .sum();
            SegmentEntry entry = SegmentEntry.of(segment.getKey(), roots, view.catalog(), ids);
            folder.writeData(entry.path(), entry);
            wanted.add(entry.path());
            entries.add(entry);
        }
        grids.get().writeShards();
        List<LocatedMarker> markers = view.markers().stream()
                .filter(marker -> ids.contains(marker.tile().segment()))
                .toList();
        String markersVersion = folder.writeData(MarkerList.PATH, MarkerList.of(view, segments, markers));
        String segmentsVersion = folder.writeData(SegmentEntry.LIST_PATH, entries);
        wanted.addAll(tiles.paths());
        wanted.addAll(grids.get().paths());
        List<String> removed = folder.delete(Sets.difference(new HashSet<>(candidates), wanted));

        PageFiles.writeTo(folder);
        folder.writeData(
                SiteRoot.PATH,
                new SiteRoot(
                        title,
                        SiteFolder.versionOf((segmentsVersion + markersVersion + title).getBytes(UTF_8)),
                        markersVersion,
                        entries.isEmpty() ? null : entries.get(0).id(),
                        shards,
                        hides,
                        Tile.PIXELS,
                        Block.TILES,
                        SiteRoot.overlayLabels()));
        return new Totals(markers.size(), tiles.filesWritten(), pictures - tiles.filesWritten(), (int)
                removed.stream().filter(path -> path.endsWith(".png")).count());
    }
}
