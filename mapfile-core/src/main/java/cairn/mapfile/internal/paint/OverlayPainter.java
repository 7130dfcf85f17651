package cairn.mapfile.internal.paint;

import static cairn.mapfile.grid.Grid.SIDE;
import static cairn.mapfile.internal.paint.PaddedCell.ROW;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.internal.paint.PaddedCell.Part;
import cairn.mapfile.palette.OverlayStyle;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Paints the overlays of one tag on one cell: a translucent fill, and an outline where it ends on explored ground. */
public final class OverlayPainter {
    private static final int UNEXPLORED = 0;
    private static final int UNCOVERED = 1;
    private static final int FILL_ALPHA = 64;

    /** Provinces cover the whole world, so their fill is fainter. */
    private static final int PROVINCE_ALPHA = 20;

    private static final int LINE_ALPHA = 220;

    private final int[] plane = new int[PaddedCell.SAMPLES];
    private final int[] pixels = new int[Grid.TILES];
    private final Palette palette;

    public OverlayPainter(Palette palette) {
        this.palette = palette;
    }

    /** The next call reuses the returned array. */
    public int[] paint(List<Part> parts, OverlayTag tag) {
        if (parts.size() < PaddedCell.PARTS) {
            Arrays.fill(plane, UNEXPLORED);
        }
        int alpha = tag == OverlayTag.PROVINCE ? PROVINCE_ALPHA : FILL_ALPHA;
        for (Part part : parts) {
            part.fill(plane, 0, Grid.TILES, UNCOVERED);
            for (Overlay overlay : part.cell().grid().overlays()) {
                OverlayStyle style = palette.overlay(overlay.name());
                if (style.tag() == tag) {
                    cover(part, overlay, alpha << 24 | style.color().rgb());
                }
            }
            part.forEachUnexplored(at -> plane[at] = UNEXPLORED);
        }
        for (int y = 0; y < SIDE; y++) {
            outlineRow(y);
        }
        return pixels;
    }

    /** Overlays are a few large shapes, so this goes by runs and not by samples. */
    private void cover(Part part, Overlay overlay, int argb) {
        BitSet covered = overlay.tiles();
        for (int start = covered.nextSetBit(part.from()); start >= 0; ) {
            int end = covered.nextClearBit(start);
            part.fill(plane, start, end, argb);
            start = covered.nextSetBit(end);
        }
    }

    private void outlineRow(int y) {
        int start = PaddedCell.index(0, y);
        int end = start + SIDE;
        boolean allAlike = Arrays.equals(plane, start - 1, end, plane, start, end + 1)
                && Arrays.equals(plane, start, end, plane, start - ROW, end - ROW)
                && Arrays.equals(plane, start, end, plane, start + ROW, end + ROW);
        if (allAlike) {
            Arrays.fill(pixels, y * SIDE, (y + 1) * SIDE, colorAt(start));
            return;
        }
        for (int x = 0; x < SIDE; x++) {
            pixels[Grid.index(x, y)] = colorAt(start + x);
        }
    }

    private int colorAt(int at) {
        int fill = plane[at];
        if (fill == UNEXPLORED || fill == UNCOVERED) {
            return 0;
        }
        boolean ends = differs(fill, plane[at - 1])
                || differs(fill, plane[at + 1])
                || differs(fill, plane[at - ROW])
                || differs(fill, plane[at + ROW]);
        return ends ? LINE_ALPHA << 24 | (fill & 0xffffff) : fill;
    }

    private static boolean differs(int fill, int neighbour) {
        return neighbour != fill && neighbour != UNEXPLORED;
    }
}
