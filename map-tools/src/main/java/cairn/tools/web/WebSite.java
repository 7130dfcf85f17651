package cairn.tools.web;

import cairn.mapfile.Progress;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.share.SharedView;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** A map as a static site, which works from a folder or any web host and asks nothing of any other. */
public final class WebSite {
    /** The file that a visitor opens. */
    public static final String PAGE = "index.html";

    private static final ImmutableList<String> TEXT_FILES = ImmutableList.<String>builder()
            .addAll(Pages.FIXED.keySet())
            .add(SiteData.FILE, Ledger.FILE)
            .build();

    /** What a site holds, and what became of its tile files in one run. */
    public record Report(int segments, long grids, int markers, int tilesWritten, int tilesKept, int tilesRemoved) {}

    private record TileFiles(Map<String, Ledger.Entry> byPath, int written) {}

    private final SharedView view;
    private final String title;
    private final TilePainter painter;

    /** The style's overlays become layers that a visitor can switch on and off. */
    public WebSite(SharedView view, String title, Palette palette, PictureStyle style) {
        this.view = view;
        this.title = title;
        this.painter = new TilePainter(view, palette, style);
    }

    /**
     * Writes the site, or brings one up to date: only files that differ are written, and tiles that no longer belong
     * are deleted. Other people's files are never touched. Blocks. If it is interrupted, the next run puts it right.
     *
     * @throws MapException before changing anything, if a file of someone else's is in the way
     */
    public Report writeTo(Path path, Executor executor, Progress progress) {
        Map<Segment, List<Tile>> plan = plan();
        List<Tile> tiles = plan.values().stream().flatMap(List::stream).toList();
        SiteFolder folder = new SiteFolder(path, TEXT_FILES);
        Ledger before = Ledger.parse(folder.readText(Ledger.FILE).orElse(""));
        folder.requireOwn(TEXT_FILES.stream());
        folder.requireOwn(tiles.stream().flatMap(tile -> Tile.layers().map(tile::path)));
        // A tile that was replaced, say by a PNG optimiser, may still show ground that is now to be hidden.
        folder.requireOwn(before.paths().stream());

        List<TileFiles> done = new ArrayList<>();
        try (Pipeline<TileFiles> pipeline = new Pipeline<>(executor, done::add)) {
            for (Tile tile : tiles) {
                progress.advance((double) done.size() / tiles.size());
                pipeline.submit(() -> update(tile, folder, before));
            }
            pipeline.finish();
        }
        Ledger after = new Ledger();
        done.forEach(files -> after.putAll(files.byPath()));
        int removed = folder.keepOnlyTiles(after.paths());
        List<LocatedMarker> markers = markersOn(plan.keySet());
        writeText(folder, new SiteData(view, after).toScript(title, plan, markers), after);

        int written = done.stream().mapToInt(TileFiles::written).sum();
        long grids = plan.keySet().stream().mapToLong(Segment::gridCount).sum();
        return new Report(
                plan.size(), grids, markers.size(), written, after.paths().size() - written, removed);
    }

    private Map<Segment, List<Tile>> plan() {
        Map<Segment, List<Tile>> plan = new LinkedHashMap<>();
        for (Segment segment : view.segments()) {
            plan.put(segment, Tile.covering(segment, view.entries(segment.id())));
        }
        return plan;
    }

    private TileFiles update(Tile tile, SiteFolder folder, Ledger before) {
        long signature = painter.signature(tile);
        Map<String, Ledger.Entry> old = before.filesOf(tile);
        boolean upToDate = old.entrySet().stream()
                .allMatch(file -> file.getValue().signature() == signature
                        && folder.holds(file.getKey(), file.getValue().hash()));
        if (upToDate && !old.isEmpty() && painter.signaturesSuffice()) {
            return new TileFiles(old, 0);
        }
        Map<String, Ledger.Entry> files = new HashMap<>();
        int written = 0;
        for (Map.Entry<String, byte[]> layer : painter.paint(tile).entrySet()) {
            String path = tile.path(layer.getKey());
            files.put(path, new Ledger.Entry(signature, SiteFolder.hash(layer.getValue())));
            written += folder.write(path, layer.getValue()) ? 1 : 0;
        }
        return new TileFiles(files, written);
    }

    private List<LocatedMarker> markersOn(Set<Segment> segments) {
        Set<SegmentId> ids = segments.stream().map(Segment::id).collect(Collectors.toSet());
        return view.markers().stream()
                .filter(marker -> ids.contains(marker.tile().segment()))
                .toList();
    }

    private static void writeText(SiteFolder folder, String data, Ledger ledger) {
        folder.write(SiteData.FILE, Pages.stamped(SiteData.FILE, data));
        Pages.FIXED.forEach((name, resource) -> folder.write(name, Pages.stamped(name, Pages.read(resource))));
        folder.write(Ledger.FILE, Pages.stamped(Ledger.FILE, ledger.format()));
    }
}
