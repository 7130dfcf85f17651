package cairn.mapfile.internal.paint;

import static cairn.mapfile.grid.Grid.SIDE;
import static cairn.mapfile.internal.paint.PaddedCell.ROW;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.internal.paint.PaddedCell.Part;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.Ground;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.palette.TileImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Paints the ground of one cell at a time, reusing its working arrays.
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
    private static final byte BORDER_TONE = -4;
    private static final byte FAR_BORDER_TONE = -2;
    private static final int BESIDE_CLIFF_TONE = -2;
    private static final int CLIFF_TONE = -14;
    private static final int TONES = STEEPEST_TONE - CLIFF_TONE + 1;
    private static final float CLIFF_TOLERANCE = 0.01f;

    private static final int SHADOW = 0x141c30;
    private static final int SHADOW_STEP = 13;
    private static final int LIGHT = 0xfffbe0;
    private static final int LIGHT_STEP = 12;
    private static final int OPAQUE = 0xff000000;

    private final Palette palette;
    private final int[] ranks = new int[PaddedCell.SAMPLES];
    private final byte[] tones = new byte[PaddedCell.SAMPLES];

    /** NaN where unexplored, which makes every slope there count as level. */
    private final float[] heights = new float[PaddedCell.SAMPLES];

    private CellKey key = new CellKey(new SegmentId(0), 0, 0, 0);
    private List<Ground> grounds = List.of();
    private float[] cliffHeights = {};

    public GroundPainter(Palette palette) {
        this.palette = palette;
    }

    /** Starts painting a cell: call this first, and {@link #paint} last. */
    public void load(CellKey cell, List<Part> parts) {
        key = cell;
        Map<String, Ground> byName = new HashMap<>();
        for (Part part : parts) {
            part.cell().grid().palette().forEach(tileset -> byName.computeIfAbsent(tileset.name(), palette::ground));
        }
        grounds = byName.values().stream().sorted(LOW_TO_HIGH).toList();
        Map<String, Integer> rankByName = new HashMap<>();
        cliffHeights = new float[grounds.size() + 1];
        cliffHeights[UNEXPLORED] = Float.POSITIVE_INFINITY;
        for (int rank = 1; rank <= grounds.size(); rank++) {
            rankByName.put(ground(rank).tileset(), rank);
            cliffHeights[rank] = ground(rank).cliffHeight() + CLIFF_TOLERANCE;
        }
        if (parts.size() < PaddedCell.PARTS) {
            Arrays.fill(ranks, UNEXPLORED);
            Arrays.fill(heights, Float.NaN);
        }
        Arrays.fill(tones, (byte) 0);
        parts.forEach(part -> copy(part, rankByName));
    }

    private Ground ground(int rank) {
        return grounds.get(rank - 1);
    }

    private void copy(Part part, Map<String, Integer> rankByName) {
        Grid grid = part.cell().grid();
        Heights source = grid.heights();
        int[] rankOf = new int[grid.palette().size()];
        Arrays.setAll(rankOf, i -> rankByName.getOrDefault(grid.palette().get(i).name(), UNEXPLORED));
        part.forEachRow((from, to, length) -> {
            for (int i = 0; i < length; i++) {
                ranks[to + i] = rankOf[grid.paletteIndex(from + i)];
            }
            source.copy(from, heights, to, length);
        });
        part.forEachUnexplored(at -> {
            ranks[at] = UNEXPLORED;
            heights[at] = Float.NaN;
        });
    }

    public void shadeHills() {
        // Far samples lie farther apart, but also average the slopes away; this keeps the relief about as strong.
        float gain = 0.3f * (float) Math.pow(0.6, key.level());
        float[] gains = new float[grounds.size() + 1];
        for (int rank = 1; rank < gains.length; rank++) {
            gains[rank] = ground(rank).isWater() || ground(rank).kind() == GroundKind.VOID ? 0 : gain;
        }
        for (int y = 0; y < SIDE; y++) {
            shadeRow(PaddedCell.index(0, y), gains);
        }
    }

    private void shadeRow(int start, float[] gains) {
        for (int at = start; at < start + SIDE; at++) {
            float gain = gains[ranks[at]];
            if (gain == 0) {
                continue;
            }
            // Heights come in whole units, so one pair of corners would show every gentle slope as terraces.
            float southEast = heights[at + ROW + 1] + heights[at + ROW + 2] + heights[at + 2 * ROW + 1];
            float northWest = heights[at] + heights[at - 1] + heights[at - ROW];
            int tone = (int) ((southEast - northWest) * gain);
            tones[at] = (byte) (tones[at] + Math.max(-STEEPEST_TONE, Math.min(STEEPEST_TONE, tone)));
        }
    }

    /** Darkens the lower side of each boundary between tilesets. Call it before shading and cliffs: it overwrites tones, and they add to them. */
    public void drawBorders() {
        byte tone = key.level() == 0 ? BORDER_TONE : FAR_BORDER_TONE;
        drawBordersTowards(1, tone);
        drawBordersTowards(ROW, tone);
    }

    /** Skips runs of equal samples. A false boundary, where one row wraps into the next, falls in the margin. */
    private void drawBordersTowards(int step, byte tone) {
        int end = PaddedCell.SAMPLES - step;
        for (int at = 0; at < end; at++) {
            int alike = Arrays.mismatch(ranks, at, end, ranks, at + step, end + step);
            if (alike < 0) {
                return;
            }
            at += alike;
            tones[ranks[at] < ranks[at + step] ? at : at + step] = tone;
        }
    }

    /** Includes the ring just outside the cell, whose cliffs darken samples inside it. */
    public void drawCliffs() {
        float lowest = Float.POSITIVE_INFINITY;
        for (float height : cliffHeights) {
            lowest = Math.min(lowest, height);
        }
        BitSet candidates = new BitSet(PaddedCell.SAMPLES);
        for (int y = -1; y <= SIDE + 1 && lowest != Float.POSITIVE_INFINITY; y++) {
            findStepsInRow(y, lowest, candidates);
        }
        for (int at = candidates.nextSetBit(0); at >= 0; at = candidates.nextSetBit(at + 1)) {
            if (PaddedCell.isWithinOneOfCell(at) && isCliff(at)) {
                drawCliff(at);
            }
        }
    }

    /** Tests each tile edge once. A large height difference along it makes the tiles on both sides candidates. */
    private void findStepsInRow(int y, float lowestCliff, BitSet candidates) {
        int south = y <= SIDE ? ROW : 0;
        int end = Math.min(PaddedCell.index(SIDE + 2, y), PaddedCell.SAMPLES - 1);
        int at = PaddedCell.index(-1, y) - 1;
        while ((at = nextStep(at + 1, end, south, lowestCliff)) < end) {
            candidates.set(at - ROW);
            candidates.set(at - 1, at + 1);
        }
    }

    private int nextStep(int start, int end, int south, float limit) {
        for (int at = start; at < end; at++) {
            if (Math.abs(heights[at] - heights[at + 1]) > limit
                    || Math.abs(heights[at] - heights[at + south]) > limit) {
                return at;
            }
        }
        return end;
    }

    private void drawCliff(int at) {
        for (int above = at - ROW; above <= at + ROW; above += ROW) {
            for (int near = above - 1; near <= above + 1; near++) {
                tones[near] = (byte) Math.max(CLIFF_TONE, tones[near] + BESIDE_CLIFF_TONE);
            }
        }
        tones[at] = CLIFF_TONE;
    }

    private boolean isCliff(int at) {
        float limit = cliffHeights[ranks[at]];
        if (limit == Float.POSITIVE_INFINITY) {
            return false;
        }
        limit = Math.min(limit, Math.min(cliffHeights[ranks[at - 1]], cliffHeights[ranks[at + 1]]));
        limit = Math.min(limit, Math.min(cliffHeights[ranks[at - ROW]], cliffHeights[ranks[at + ROW]]));
        return hasStepOver(limit, at);
    }

    private boolean hasStepOver(float limit, int at) {
        float northWest = heights[at];
        float northEast = heights[at + 1];
        float southWest = heights[at + ROW];
        float southEast = heights[at + ROW + 1];
        return Math.abs(northWest - northEast) > limit
                || Math.abs(northEast - southEast) > limit
                || Math.abs(southEast - southWest) > limit
                || Math.abs(southWest - northWest) > limit;
    }

    public void paint(int[] pixels) {
        int[] colors = new int[(grounds.size() + 1) * TONES];
        for (int i = TONES; i < colors.length; i++) {
            colors[i] = toned(ground(i / TONES).color().rgb(), i % TONES + CLIFF_TONE);
        }
        for (int y = 0; y < SIDE; y++) {
            fillRow(y, colors, pixels);
        }
        if (grounds.stream().anyMatch(ground -> ground.image().isPresent())) {
            IntStream.range(0, SIDE).forEach(y -> textureRow(y, pixels));
        }
    }

    private void fillRow(int y, int[] colors, int[] pixels) {
        int start = PaddedCell.index(0, y);
        for (int x = 0; x < SIDE; x++) {
            pixels[Grid.index(x, y)] = colors[ranks[start + x] * TONES + tones[start + x] - CLIFF_TONE];
        }
    }

    private void textureRow(int y, int[] pixels) {
        long left = (long) SIDE * (key.x() >> key.level());
        long top = (long) SIDE * (key.y() >> key.level());
        for (int x = 0; x < SIDE; x++) {
            int at = PaddedCell.index(x, y);
            TileImage image =
                    ranks[at] == UNEXPLORED ? null : ground(ranks[at]).image().orElse(null);
            if (image != null) {
                pixels[Grid.index(x, y)] = toned(image.rgbAt(left + x, top + y), tones[at]);
            }
        }
    }

    private static int toned(int rgb, int tone) {
        return OPAQUE
                | (tone < 0 ? Colors.mix(rgb, SHADOW, -tone * SHADOW_STEP) : Colors.mix(rgb, LIGHT, tone * LIGHT_STEP));
    }
}
