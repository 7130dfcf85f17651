package cairn.mapfile.internal.paint;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.paint.PaddedSquare.Part;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.Ground;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.palette.TileImage;
import cairn.mapfile.route.Passability;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Paints the ground of one square of cells at a time, reusing its working arrays.
 *
 * <p>Slopes, borders and cliffs each move a sample's <i>tone</i> by whole steps towards light or shadow. A picture
 * therefore has few colours and long runs of them, which is what makes it quick to compress.
 */
public final class GroundPainter {
    /** The rank of unexplored samples: below every tileset, so that no border is drawn against them. */
    private static final int UNEXPLORED = 0;

    /** Decides which side of a border is darkened. The game's own priorities are often missing, and differ between grids. */
    private static final Comparator<Ground> LOW_TO_HIGH =
            Comparator.comparing(Ground::kind).thenComparing(Ground::tileset);

    private static final int STEEPEST_TONE = 7;
    private static final int BORDER_TONE = -4;
    private static final int FAR_BORDER_TONE = -2;
    private static final int BESIDE_CLIFF_TONE = -2;
    private static final int CLIFF_TONE = -14;
    private static final int TONES = STEEPEST_TONE - CLIFF_TONE + 1;

    private static final int SHADOW = 0x141c30;
    private static final int SHADOW_STEP = 13;
    private static final int LIGHT = 0xfffbe0;
    private static final int LIGHT_STEP = 12;
    private static final int OPAQUE = 0xff000000;

    private final Palette palette;
    private final boolean shadesHills;
    private final boolean outlines;

    private int[] ranks = {};

    /** NaN where unexplored, which makes every slope there count as level. */
    private float[] heights = {};

    /** Each sample's {@link #colorIndex}. */
    private int[] indices = {};

    private List<Ground> grounds = List.of();
    private int row;

    public GroundPainter(Palette palette, boolean shadesHills, boolean outlines) {
        this.palette = palette;
        this.shadesHills = shadesHills;
        this.outlines = outlines;
    }

    /** The next call overwrites the picture. */
    public IndexedPicture paint(PaddedSquare square) {
        load(square);
        int level = square.corner.level();
        float[] gains = slopeGains(level);
        int borderTone = !outlines ? 0 : level == 0 ? BORDER_TONE : FAR_BORDER_TONE;
        for (int y = 0; y < square.side; y++) {
            shadeRow(square.index(0, y), square.index(square.side, y), gains, borderTone);
        }
        if (outlines && level == 0) {
            drawCliffs(square);
        }
        int[] colors = new int[(grounds.size() + 1) * TONES];
        for (int i = TONES; i < colors.length; i++) {
            colors[i] = toned(ground(i / TONES).color().rgb(), i % TONES + CLIFF_TONE);
        }
        boolean hasImages = grounds.stream().anyMatch(ground -> ground.image().isPresent());
        return square.picture(indices, hasImages ? applyImages(square, colors) : colors);
    }

    private static int colorIndex(int rank, int tone) {
        return rank * TONES + tone - CLIFF_TONE;
    }

    private Ground ground(int rank) {
        return grounds.get(rank - 1);
    }

    private void load(PaddedSquare square) {
        if (row != square.row) {
            row = square.row;
            ranks = new int[row * row];
            heights = new float[row * row];
            indices = new int[row * row];
        }
        if (square.lacksCells()) {
            clear(0, ranks.length);
        }
        Map<String, Integer> rankByName = new HashMap<>();
        for (Part part : square.parts) {
            for (Tileset tileset : part.cell().grid().palette()) {
                rankByName.put(tileset.name(), UNEXPLORED);
            }
        }
        grounds = rankByName.keySet().stream()
                .map(palette::ground)
                .sorted(LOW_TO_HIGH)
                .toList();
        for (int rank = 1; rank <= grounds.size(); rank++) {
            rankByName.put(ground(rank).tileset(), rank);
        }
        for (Part part : square.parts) {
            copy(part, rankByName);
            square.forEachRun(part, part.cell().unexplored(), this::clear);
        }
    }

    private void clear(int start, int end) {
        Arrays.fill(ranks, start, end, UNEXPLORED);
        Arrays.fill(heights, start, end, Float.NaN);
    }

    private void copy(Part part, Map<String, Integer> rankByName) {
        Grid grid = part.cell().grid();
        int[] rankOf = new int[grid.palette().size()];
        Arrays.setAll(rankOf, i -> rankByName.getOrDefault(grid.palette().get(i).name(), UNEXPLORED));
        for (int y = 0; y < part.height(); y++) {
            copyRow(grid, rankOf, part.from() + y * SIDE, part.to() + y * row, part.width());
        }
    }

    private void copyRow(Grid grid, int[] rankOf, int from, int to, int length) {
        for (int i = 0; i < length; i++) {
            ranks[to + i] = rankOf[grid.paletteIndex(from + i)];
        }
        grid.heights().copy(from, heights, to, length);
    }

    /** By rank, how many tones a unit of slope is worth. */
    private float[] slopeGains(int level) {
        // Far samples lie farther apart, but also average the slopes away; this keeps the relief about as strong.
        float gain = shadesHills ? 0.3f * (float) Math.pow(0.6, level) : 0;
        float[] gains = new float[grounds.size() + 1];
        for (int rank = 1; rank < gains.length; rank++) {
            gains[rank] = ground(rank).isWater() || ground(rank).kind() == GroundKind.VOID ? 0 : gain;
        }
        return gains;
    }

    /** Lights the slopes from the north-west, and darkens the lower side of each border between tilesets. */
    private void shadeRow(int start, int end, float[] gains, int borderTone) {
        for (int at = start; at < end; at++) {
            int rank = ranks[at];
            // Heights come in whole units, so one pair of corners would show every gentle slope as terraces.
            float southEast = heights[at + row + 1] + heights[at + row + 2] + heights[at + 2 * row + 1];
            float northWest = heights[at] + heights[at - 1] + heights[at - row];
            int slope = (int) ((southEast - northWest) * gains[rank]);
            // Negative if a neighbour ranks higher, and then all ones. A branch here would often be mispredicted.
            int across = (rank - ranks[at - 1]) | (rank - ranks[at + 1]);
            int along = (rank - ranks[at - row]) | (rank - ranks[at + row]);
            int isLower = (across | along) >> 31;
            int tone = Math.max(-STEEPEST_TONE, Math.min(STEEPEST_TONE, slope));
            indices[at] = colorIndex(rank, tone + (isLower & borderTone));
        }
    }

    /** Includes the ring just outside the square, whose cliffs darken samples inside it. */
    private void drawCliffs(PaddedSquare square) {
        float[] limits = new float[grounds.size() + 1];
        limits[UNEXPLORED] = Float.POSITIVE_INFINITY;
        float lowest = Float.POSITIVE_INFINITY;
        for (int rank = 1; rank < limits.length; rank++) {
            limits[rank] = ground(rank).cliffHeight() + Passability.CLIFF_TOLERANCE;
            lowest = Math.min(lowest, limits[rank]);
        }
        // Each tile edge is tested once. A large step along it makes the tiles on both sides candidates.
        BitSet candidates = new BitSet(ranks.length);
        int end = ranks.length - 1;
        for (int at = nextStep(row + 1, end, lowest); at < end; at = nextStep(at + 1, end, lowest)) {
            candidates.set(at - row - 1, at - row + 1);
            candidates.set(at);
        }
        for (int at = candidates.nextSetBit(0); at >= 0; at = candidates.nextSetBit(at + 1)) {
            if (square.isWithinOne(at) && isCliff(at, limits)) {
                drawCliff(at);
            }
        }
    }

    /** The next corner with a large step to the one east or north of it. */
    private int nextStep(int start, int end, float limit) {
        for (int at = start; at < end; at++) {
            if (isStep(at, at + 1, limit) || isStep(at, at - row, limit)) {
                return at;
            }
        }
        return end;
    }

    private boolean isStep(int corner, int other, float limit) {
        return Math.abs(heights[corner] - heights[other]) > limit;
    }

    private boolean isCliff(int at, float[] limits) {
        float limit = limits[ranks[at]];
        if (limit == Float.POSITIVE_INFINITY) {
            return false;
        }
        limit = Math.min(limit, Math.min(limits[ranks[at - 1]], limits[ranks[at + 1]]));
        limit = Math.min(limit, Math.min(limits[ranks[at - row]], limits[ranks[at + row]]));
        return isStep(at, at + 1, limit)
                || isStep(at, at + row, limit)
                || isStep(at + row + 1, at + 1, limit)
                || isStep(at + row + 1, at + row, limit);
    }

    private void drawCliff(int at) {
        for (int above = at - row; above <= at + row; above += row) {
            for (int near = above - 1; near <= above + 1; near++) {
                indices[near] = Math.max(colorIndex(ranks[near], CLIFF_TONE), indices[near] + BESIDE_CLIFF_TONE);
            }
        }
        indices[at] = colorIndex(ranks[at], CLIFF_TONE);
    }

    /** Gives each sample whose tileset has an image a colour of its own, and returns the longer list. */
    private int[] applyImages(PaddedSquare square, int[] plain) {
        CellKey corner = square.corner;
        long left = (long) SIDE * (corner.x() >> corner.level());
        long top = (long) SIDE * (corner.y() >> corner.level());
        int[] colors = Arrays.copyOf(plain, plain.length + indices.length);
        for (int y = 0; y < square.side; y++) {
            for (int x = 0; x < square.side; x++) {
                int at = square.index(x, y);
                TileImage image = ranks[at] == UNEXPLORED
                        ? null
                        : ground(ranks[at]).image().orElse(null);
                if (image != null) {
                    colors[plain.length + at] = toned(image.rgbAt(left + x, top + y), indices[at] % TONES + CLIFF_TONE);
                    indices[at] = plain.length + at;
                }
            }
        }
        return colors;
    }

    private static int toned(int rgb, int tone) {
        return OPAQUE
                | (tone < 0 ? Colors.mix(rgb, SHADOW, -tone * SHADOW_STEP) : Colors.mix(rgb, LIGHT, tone * LIGHT_STEP));
    }
}
