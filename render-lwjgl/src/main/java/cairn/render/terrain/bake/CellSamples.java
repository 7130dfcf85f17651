package cairn.render.terrain.bake;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.OverlayStyle;
import cairn.mapfile.palette.OverlayTag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A cell's samples and a margin of its eight neighbours', in one square. Two cells that are baked from theirs agree on the
 * height, slope and outline of the ground where they meet.
 */
public final class CellSamples {
    public static final int MARGIN = 5;
    static final int SIDE = Grid.SIDE + 2 * MARGIN;
    static final int UNEXPLORED = 0;

    private static final int MOST_OVERLAYS = 24;

    /** Ground that claims to lie higher or deeper, in world units, is drawn at this. */
    private static final float HIGHEST = 1e6f;

    final float[] heights = new float[SIDE * SIDE];

    /** For each sample, {@link #UNEXPLORED} or one more than its position in {@link #tilesets}. */
    final int[] tiles = new int[SIDE * SIDE];

    /** For each sample, a bit for each of {@link #overlays} that covers it. */
    final int[] covers = new int[SIDE * SIDE];

    final int tilesPerSample;
    final List<GroundStyles.Style> tilesets = new ArrayList<>();
    final List<OverlayStyle> overlays = new ArrayList<>();

    private final Map<String, Integer> numbers = new HashMap<>();
    private final GroundStyles styles;
    private final Set<OverlayTag> shown;

    /** {@code neighbours} gives the cells around this one, of the same level. */
    public CellSamples(
            CellKey cell,
            ZoomGrid own,
            Function<CellKey, Optional<ZoomGrid>> neighbours,
            GroundStyles styles,
            Set<OverlayTag> shown) {
        tilesPerSample = cell.size();
        this.styles = styles;
        this.shown = shown;
        copy(own, 0, 0);
        for (int side = 0; side < 9; side++) {
            int dx = side % 3 - 1;
            int dy = side / 3 - 1;
            if (dx != 0 || dy != 0) {
                neighbours
                        .apply(CellKey.containing(cell.corner().plus(dx * cell.size(), dy * cell.size()), cell.level()))
                        .ifPresent(neighbour -> copy(neighbour, dx * Grid.SIDE, dy * Grid.SIDE));
            }
        }
    }

    /** Where a sample lies in the arrays. Coordinates are the cell's own, so the margin's are below 0 or above 99. */
    static int index(int x, int y) {
        return x + MARGIN + SIDE * (y + MARGIN);
    }

    /** For each value in {@link #tiles}, whether it is of such a kind. {@link #UNEXPLORED} is of none. */
    boolean[] tilesWhere(Predicate<GroundKind> test) {
        boolean[] matches = new boolean[tilesets.size() + 1];
        for (int i = 1; i < matches.length; i++) {
            matches[i] = test.test(tilesets.get(i - 1).ground().kind());
        }
        return matches;
    }

    private void copy(ZoomGrid from, int west, int north) {
        Grid grid = from.grid();
        int[] numbered = new int[grid.palette().size()];
        int[] bits = grid.overlays().stream().mapToInt(this::bitOf).toArray();
        for (int y = Math.max(-MARGIN, north); y < Math.min(MARGIN, north) + Grid.SIDE; y++) {
            for (int x = Math.max(-MARGIN, west); x < Math.min(MARGIN, west) + Grid.SIDE; x++) {
                int source = Grid.index(x - west, y - north);
                if (!from.isExplored(source)) {
                    continue;
                }
                int entry = grid.paletteIndex(source);
                if (numbered[entry] == UNEXPLORED) {
                    numbered[entry] = numberOf(grid.palette().get(entry).name());
                }
                int target = index(x, y);
                float height = grid.heights().at(source);
                tiles[target] = numbered[entry];
                heights[target] = Math.abs(height) < HIGHEST ? height : Math.copySign(HIGHEST, height);
                for (int i = 0; i < bits.length; i++) {
                    covers[target] |= grid.overlays().get(i).covers(source) ? bits[i] : 0;
                }
            }
        }
    }

    private int numberOf(String tileset) {
        return numbers.computeIfAbsent(tileset, name -> {
            tilesets.add(styles.tileset(name));
            return tilesets.size();
        });
    }

    private int bitOf(Overlay overlay) {
        OverlayStyle style = styles.overlay(overlay.name());
        if (shown.contains(style.tag()) && !overlays.contains(style) && overlays.size() < MOST_OVERLAYS) {
            overlays.add(style);
        }
        return overlays.contains(style) ? 1 << overlays.indexOf(style) : 0;
    }
}
