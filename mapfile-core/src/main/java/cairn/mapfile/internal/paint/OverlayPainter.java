package cairn.mapfile.internal.paint;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.internal.paint.PaddedSquare.Part;
import cairn.mapfile.palette.OverlayStyle;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Paints the overlays of one tag: a translucent fill, and an outline where it ends on explored ground. Overlays are a few
 * large shapes, so all the work goes by runs and not by samples.
 */
public final class OverlayPainter {
    /** Colours come in pairs: a fill at an even index, and its outline at the next. The first two pairs are clear. */
    private static final int OUTLINE = 1;

    private static final int UNEXPLORED = 0;
    private static final int UNCOVERED = 2;
    private static final int FILL_ALPHA = 64;

    /** Provinces cover the whole world, so their fill is fainter. */
    private static final int PROVINCE_ALPHA = 20;

    private static final int LINE_ALPHA = 220;

    private final Palette palette;
    private int[] plane = {};

    public OverlayPainter(Palette palette) {
        this.palette = palette;
    }

    /** Empty if the square has no overlay of this tag. The next call overwrites the picture. */
    public Optional<IndexedPicture> paint(PaddedSquare square, OverlayTag tag) {
        if (!hasOverlay(square, tag)) {
            return Optional.empty();
        }
        if (plane.length != square.row * square.row) {
            plane = new int[square.row * square.row];
        } else if (square.lacksCells()) {
            Arrays.fill(plane, UNEXPLORED);
        }
        List<Integer> colors = new ArrayList<>(List.of(0, 0, 0, 0));
        BitSet whole = new BitSet();
        whole.set(0, Grid.TILES);
        for (Part part : square.parts) {
            fill(square, part, whole, UNCOVERED);
            for (Overlay overlay : part.cell().grid().overlays()) {
                OverlayStyle style = palette.overlay(overlay.name());
                if (style.tag() == tag) {
                    fill(square, part, overlay.tiles(), indexOf(style, colors));
                }
            }
            fill(square, part, part.cell().unexplored(), UNEXPLORED);
        }
        outlineTowards(1);
        outlineTowards(square.row);
        return Optional.of(square.picture(plane, Ints.toArray(colors)));
    }

    private boolean hasOverlay(PaddedSquare square, OverlayTag tag) {
        for (Part part : square.parts) {
            for (Overlay overlay : part.cell().grid().overlays()) {
                if (!part.isMargin() && palette.overlay(overlay.name()).tag() == tag) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Adds the style's pair of colours if they are new. */
    private static int indexOf(OverlayStyle style, List<Integer> colors) {
        int rgb = style.color().rgb();
        int fill = (style.tag() == OverlayTag.PROVINCE ? PROVINCE_ALPHA : FILL_ALPHA) << 24 | rgb;
        if (!colors.contains(fill)) {
            colors.addAll(List.of(fill, LINE_ALPHA << 24 | rgb));
        }
        return colors.indexOf(fill);
    }

    private void fill(PaddedSquare square, Part part, BitSet samples, int index) {
        square.forEachRun(part, samples, (start, end) -> Arrays.fill(plane, start, end, index));
    }

    /** A false boundary, where one row wraps into the next, falls in the margin. */
    private void outlineTowards(int step) {
        int end = plane.length - step;
        for (int at = 0; at < end; at++) {
            int alike = Arrays.mismatch(plane, at, end, plane, at + step, end + step);
            if (alike < 0) {
                return;
            }
            at += alike;
            int here = plane[at] & ~OUTLINE;
            int there = plane[at + step] & ~OUTLINE;
            if (here != there && here != UNEXPLORED && there != UNEXPLORED) {
                plane[at] |= OUTLINE;
                plane[at + step] |= OUTLINE;
            }
        }
    }
}
