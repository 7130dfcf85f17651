package cairn.mapfile.picture;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.GridEntry;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.file.AtomicFile;
import cairn.mapfile.parallel.Pipeline;
import cairn.mapfile.query.SharedView;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;

/**
 * A PNG of a whole segment. It is painted and compressed in strips, a row of cells at most, so that memory follows the
 * picture's width and not its area.
 */
public final class SegmentPicture {
    private static final int STRIPS_TO_FILL_HEAP = 24;

    private static final long LARGEST_STRIP_BYTES = 32 << 20;

    /** Rows of pixels, all within one row of cells. */
    private record Strip(int top, int height) {}

    private final SharedView view;
    private final Frame frame;
    private final PictureOptions options;
    private final MarkerLayer markers;
    private final ImmutableListMultimap<Integer, GridEntry> gridsByRow;

    /**
     * Reads the segment's index.
     *
     * @throws MapException if the picture would be more than a million pixels a side, or four billion in all
     */
    public SegmentPicture(SharedView view, Frame frame, PictureOptions options) {
        requireDrawable(frame);
        this.view = view;
        this.frame = frame;
        this.options = options;
        this.markers = new MarkerLayer(options.markers() ? view.markers() : List.of(), frame, options.lettering());
        this.gridsByRow = Multimaps.index(
                view.entries(frame.segment().id()), entry -> entry.at().y() >> frame.level());
    }

    private static void requireDrawable(Frame frame) {
        if (!frame.fits(Frame.LONGEST_SIDE, Frame.LARGEST_AREA)) {
            throw new MapException(String.format(
                    Locale.ROOT,
                    "at level %d the picture would be %,d by %,d pixels, which is too large; the lowest level that fits is %d",
                    frame.level(),
                    frame.width(),
                    frame.height(),
                    Frame.finestWithin(frame.segment(), Frame.LONGEST_SIDE, Frame.LARGEST_AREA)
                            .level()));
        }
    }

    /** Blocks, and returns the size. The picture takes the place of any file of that name only once it is whole. */
    @CanIgnoreReturnValue
    public long writeTo(Path file, Executor executor, Progress progress) {
        try (AtomicFile out = AtomicFile.replacing(file)) {
            PngStream png = new PngStream(out::write, frame.width(), frame.height(), "Drawn by Cairn");
            try (Pipeline<PngStrip> pipeline = new Pipeline<>(executor, png::append)) {
                for (Strip strip : strips()) {
                    progress.advance((double) (strip.top() - frame.top()) / frame.height());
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
        int mostRows = (int) Math.max(1, bytes / Integer.BYTES / frame.width());
        List<Strip> strips = new ArrayList<>();
        int top = frame.top();
        while (top < frame.bottom()) {
            int height = Math.min(Math.min(mostRows, frame.bottom() - top), SIDE - Math.floorMod(top, SIDE));
            strips.add(new Strip(top, height));
            top += height;
        }
        return strips;
    }

    private PngStrip paint(Strip strip) {
        Canvas canvas = new Canvas(frame.left(), strip.top(), frame.width(), strip.height());
        List<GridEntry> grids = gridsByRow.get(Math.floorDiv(strip.top(), SIDE));
        paintGround(grids, canvas);
        options.tint().ifPresent(wash -> wash.applyTo(canvas, grids, frame));
        markers.drawOn(canvas);
        return PngStrip.of(frame.width(), canvas.pixels());
    }

    private void paintGround(List<GridEntry> grids, Canvas canvas) {
        List<CellKey> westToEast = grids.stream()
                .map(entry -> CellKey.containing(entry.at(), frame.level()))
                .distinct()
                .sorted(Comparator.comparingInt(CellKey::x))
                .toList();
        CellPainter painter = new CellPainter(options.palette(), options.style());
        for (CellKey key : westToEast) {
            int[] pixels = painter.paint(key, view::cell);
            canvas.putCell(key.x() >> frame.level(), key.y() >> frame.level(), pixels);
        }
    }
}
