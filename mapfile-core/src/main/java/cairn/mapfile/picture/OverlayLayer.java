package cairn.mapfile.picture;

import static cairn.mapfile.grid.Grid.SIDE;
import static cairn.mapfile.picture.Surroundings.ROW;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.palette.OverlayStyle;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.Surroundings.Part;
import java.util.Arrays;
import java.util.List;

/** Paints the overlays of one tag on one cell: a wash of colour, and a firm line where it ends on explored ground. */
final class OverlayLayer {
    private static final int UNEXPLORED = 0;
    private static final int UNCOVERED = 1;
    private static final int WASH_ALPHA = 64;

    /** Provinces cover the whole world, and would otherwise drown it. */
    private static final int PROVINCE_ALPHA = 40;

    private static final int LINE_ALPHA = 220;

    private OverlayLayer() {}

    static int[] paint(List<Part> parts, OverlayTag tag, Palette palette) {
        int[] plane = new int[Surroundings.SAMPLES];
        int alpha = tag == OverlayTag.PROVINCE ? PROVINCE_ALPHA : WASH_ALPHA;
        for (Part part : parts) {
            part.forEachRow((from, to, length) -> Arrays.fill(plane, to, to + length, UNCOVERED));
            for (Overlay overlay : part.cell().grid().overlays()) {
                OverlayStyle style = palette.overlay(overlay.name());
                if (style.tag() == tag) {
                    cover(part, overlay, alpha << 24 | style.rgb(), plane);
                }
            }
            part.forEachUnexplored(at -> plane[at] = UNEXPLORED);
        }
        int[] pixels = new int[Grid.TILES];
        for (int y = 0; y < SIDE; y++) {
            outlineRow(plane, y, pixels);
        }
        return pixels;
    }

    private static void cover(Part part, Overlay overlay, int argb, int[] plane) {
        part.forEachRow((from, to, length) -> {
            for (int i = 0; i < length; i++) {
                if (overlay.covers(from + i)) {
                    plane[to + i] = argb;
                }
            }
        });
    }

    private static void outlineRow(int[] plane, int y, int[] pixels) {
        for (int x = 0; x < SIDE; x++) {
            int at = Surroundings.index(x, y);
            int wash = plane[at];
            if (wash != UNEXPLORED && wash != UNCOVERED) {
                boolean ends = differs(wash, plane[at - 1])
                        || differs(wash, plane[at + 1])
                        || differs(wash, plane[at - ROW])
                        || differs(wash, plane[at + ROW]);
                pixels[Grid.index(x, y)] = ends ? LINE_ALPHA << 24 | (wash & 0xffffff) : wash;
            }
        }
    }

    private static boolean differs(int wash, int neighbour) {
        return neighbour != wash && neighbour != UNEXPLORED;
    }
}
