package cairn.tools.picture;

import static cairn.mapfile.grid.Grid.SIDE;
import static java.util.Objects.requireNonNull;

import cairn.mapfile.GridEntry;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.export.OutputFiles;
import cairn.mapfile.internal.file.AtomicFile;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.zlib.Piece;
import cairn.mapfile.picture.CellPainter;
import cairn.mapfile.share.SharedView;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;

/**
 * A PNG of a whole segment. It is painted and compressed in strips, a row of cells at most, so that memory follows the
 * picture's width and not its area. Only the columns that hold something are painted, so time follows the ground.
 */
public final class SegmentPicture {
    private static final int STRIPS_TO_FILL_HEAP = 24;

    private static final long LARGEST_STRIP_BYTES = 32 << 20;

    /** Rows of pixels, all within one row of cells, and the columns that have anything in them. */
    private record Strip(int top, int height, Set<Range<Integer>> spans) {}

    private final SharedView view;
    private final PictureBounds bounds;
    private final PictureOptions options;
    private final MarkerLayer markers;
    private final Optional<SurfaceLayer> surface;
    private final Optional<RouteLayer> route;
    private final ImmutableListMultimap<Integer, GridEntry> gridsByRow;

    /**
     * Reads the segment's index.
     *
     * @throws MapException if the picture would be more than a million pixels a side, or four billion in all
     */
    public SegmentPicture(SharedView view, PictureBounds bounds, PictureOptions options) {
        requireDrawable(bounds);
        this.view = view;
        this.bounds = bounds;
        this.options = options;
        this.markers = options.markers()
                ? new MarkerLayer(
                        view.markers(), view.entrancesFrom(bounds.segment().id()), bounds, options.font())
                : new MarkerLayer(List.of(), List.of(), bounds, Optional.empty());
        this.surface = options.surface().map(origin -> new SurfaceLayer(view, origin, bounds.level()));
        this.route = options.route().map(drawn -> new RouteLayer(drawn, bounds));
        this.gridsByRow = Multimaps.index(
                view.entries(bounds.segment().id()).stream()
                        .filter(entry -> bounds.contains(entry.at().corner()))
                        .iterator(),
                entry -> entry.at().y() >> bounds.level());
    }

    private static void requireDrawable(PictureBounds bounds) {
        if (!bounds.fits(PictureBounds.LONGEST_SIDE, PictureBounds.LARGEST_AREA)) {
            throw new MapException(String.format(
                    Locale.ROOT,
                    "at level %d the picture would be %,d by %,d pixels, which is too large; the lowest level that fits is %d",
                    bounds.level(),
                    bounds.width(),
                    bounds.height(),
                    PictureBounds.finestWithin(bounds.segment(), PictureBounds.LONGEST_SIDE, PictureBounds.LARGEST_AREA)
                            .level()));
        }
    }

    /** Blocks, and returns the size. The picture takes the place of any file of that name only once it is whole. */
    @CanIgnoreReturnValue
    public long writeTo(Path file, Executor executor, Progress progress) {
        try (AtomicFile out = AtomicFile.replacing(OutputFiles.requireNoMap(file))) {
            PngStream png = new PngStream(out::write, bounds.width(), bounds.height(), "Drawn by Cairn");
            try (Pipeline<Piece> pipeline = new Pipeline<>(executor, png::append)) {
                for (Strip strip : strips()) {
                    progress.advance((double) (strip.top() - bounds.top()) / bounds.height());
                    pipeline.submit(() -> paint(strip));
                }
                pipeline.finish();
            }
            png.finish();
            return out.commit();
        }
    }

    /** Where a row of cells is too wide for one strip, its cells are painted once for each. */
    private List<Strip> strips() {
        long bytes = Math.min(LARGEST_STRIP_BYTES, Runtime.getRuntime().maxMemory() / STRIPS_TO_FILL_HEAP);
        List<Strip> strips = new ArrayList<>();
        for (int top = bounds.top(); top < bounds.bottom(); ) {
            int bottom = Math.min(bounds.bottom(), top + SIDE - Math.floorMod(top, SIDE));
            Set<Range<Integer>> spans = spans(top, bottom);
            int width = spans.stream().mapToInt(SegmentPicture::widthOf).sum();
            int mostRows = (int) Math.max(1, bytes / Integer.BYTES / Math.max(1, width));
            for (int row = top; row < bottom; row += mostRows) {
                strips.add(new Strip(row, Math.min(mostRows, bottom - row), spans));
            }
            top = bottom;
        }
        return strips;
    }

    private Set<Range<Integer>> spans(int top, int bottom) {
        if (surface.isPresent()) {
            return Set.of(Range.closedOpen(bounds.left(), bounds.right()));
        }
        RangeSet<Integer> columns = TreeRangeSet.create(markers.columnsIn(top, bottom));
        for (GridEntry grid : gridsIn(top)) {
            int left = (grid.at().x() >> bounds.level()) * SIDE;
            columns.add(Range.closedOpen(left, left + SIDE));
        }
        return ImmutableSet.copyOf(columns.subRangeSet(Range.closedOpen(bounds.left(), bounds.right()))
                .asRanges());
    }

    private static int widthOf(Range<Integer> span) {
        return span.upperEndpoint() - span.lowerEndpoint();
    }

    private List<GridEntry> gridsIn(int row) {
        return gridsByRow.get(Math.floorDiv(row, SIDE));
    }

    private Piece paint(Strip strip) {
        NavigableMap<Integer, PixelBuffer> byLeft = new TreeMap<>();
        for (Range<Integer> span : strip.spans()) {
            int left = span.lowerEndpoint();
            byLeft.put(left, new PixelBuffer(left, strip.top(), widthOf(span), strip.height()));
        }
        IntFunction<PixelBuffer> bufferAt =
                x -> requireNonNull(byLeft.floorEntry(x)).getValue();
        CellPainter painter = new CellPainter(options.palette(), options.style());
        Multimaps.index(
                        gridsIn(strip.top()),
                        grid -> bufferAt.apply(bounds.only(grid.at()).left()))
                .asMap()
                .forEach((buffer, grids) -> paintGround(grids, painter, buffer));
        surface.ifPresent(layer -> byLeft.values().forEach(buffer -> layer.blendInto(buffer, painter)));
        route.ifPresent(layer -> byLeft.values().forEach(layer::draw));
        markers.draw(strip.top(), strip.top() + strip.height(), bufferAt);
        return PngStrip.of(bounds.left(), bounds.right(), strip.height(), List.copyOf(byLeft.values()));
    }

    private void paintGround(Collection<GridEntry> grids, CellPainter painter, PixelBuffer buffer) {
        List<CellKey> westToEast = grids.stream()
                .map(entry -> CellKey.containing(entry.at(), bounds.level()))
                .distinct()
                .sorted(Comparator.comparingInt(CellKey::x))
                .toList();
        for (CellKey key : westToEast) {
            int[] pixels = painter.paint(key, view::cell);
            buffer.putCell(key.x() >> bounds.level(), key.y() >> bounds.level(), pixels);
        }
        options.tint().ifPresent(tint -> tint.applyTo(buffer, grids, bounds));
    }
}
