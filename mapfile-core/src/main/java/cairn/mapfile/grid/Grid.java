package cairn.mapfile.grid;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The content of 100 by 100 tiles: a tileset and a height for each, and the overlays on them. Immutable.
 *
 * <p>Two grids are equal when they show the same ground: tilesets and overlays are compared by name, whatever the
 * order of the palettes, their versions and their priorities.
 */
public final class Grid {
    public static final int SIDE = Tiles.PER_GRID;
    public static final int TILES = SIDE * SIDE;

    private static final int MAX_BYTE_PALETTE = 256;
    private static final int MAX_PALETTE = 0xffff;
    private static final int REFERENCE_BYTES = 120;

    private final List<Tileset> palette;
    private final Heights heights;
    private final List<Overlay> overlays;
    final byte[] tiles;

    Grid(List<Tileset> palette, byte[] tiles, Heights heights, List<Overlay> overlays) {
        if (!Samples.allBelow(tiles, palette.size())) {
            throw beyondPalette();
        }
        this.palette = List.copyOf(palette);
        this.tiles = tiles;
        this.heights = heights;
        this.overlays = List.copyOf(overlays);
    }

    /**
     * Copies its arguments.
     *
     * @param tiles a position in the palette for each tile, by {@link #index}
     * @throws MapException if a tile lies beyond the palette
     */
    public static Grid of(List<Tileset> palette, int[] tiles, Heights heights, List<Overlay> overlays) {
        checkArgument(tiles.length == TILES, "a grid has %s tiles", TILES);
        checkArgument(palette.size() <= MAX_PALETTE, "a palette has at most %s tilesets", MAX_PALETTE);
        int last = palette.size() - 1;
        int signs = 0;
        for (int tile : tiles) {
            signs |= tile | (last - tile);
        }
        if (signs < 0) {
            throw beyondPalette();
        }
        return new Grid(palette, Samples.pack(tiles, bytesPerTile(palette)), heights, overlays);
    }

    /**
     * Copies the tiles from the layout of {@link #tileData}.
     *
     * @throws MapException if a tile lies beyond the palette
     */
    public static Grid of(List<Tileset> palette, ByteBuffer tileData, Heights heights, List<Overlay> overlays) {
        checkArgument(palette.size() <= MAX_PALETTE, "a palette has at most %s tilesets", MAX_PALETTE);
        return new Grid(palette, Samples.copy(tileData, TILES * bytesPerTile(palette)), heights, overlays);
    }

    /** Level ground of one tileset. */
    public static Grid filled(String tileset, float height) {
        return new Grid(List.of(Tileset.named(tileset)), new byte[TILES], Heights.flat(height), List.of());
    }

    /**
     * Where a tile lies in the per-tile arrays.
     *
     * @throws IndexOutOfBoundsException unless both coordinates are from 0 to 99
     */
    public static int index(int x, int y) {
        return Objects.checkIndex(x, SIDE) + SIDE * Objects.checkIndex(y, SIDE);
    }

    /** The width of a tile in {@link #tileData}: one byte, or two past 256 tilesets. */
    public static int bytesPerTile(List<Tileset> palette) {
        return palette.size() <= MAX_BYTE_PALETTE ? 1 : 2;
    }

    private static MapException beyondPalette() {
        return new MapException("a tile names a tileset beyond its grid's palette");
    }

    /** May hold unused entries, and one name twice. */
    public List<Tileset> palette() {
        return palette;
    }

    /** A tile's position in the palette. */
    public int paletteIndex(int index) {
        return Samples.at(tiles, index);
    }

    public Tileset tileset(int index) {
        return palette.get(paletteIndex(index));
    }

    /** Both coordinates are from 0 to 99. */
    public TileContent tile(int x, int y) {
        return new TileContent(tileset(index(x, y)).name(), heights.at(index(x, y)));
    }

    /** A read-only, little-endian view of the palette positions: one byte each, or two past 256 tilesets. */
    public ByteBuffer tileData() {
        return Samples.view(tiles);
    }

    public Heights heights() {
        return heights;
    }

    public List<Overlay> overlays() {
        return overlays;
    }

    /** The same ground under other overlays. */
    public Grid withOverlays(List<Overlay> replacements) {
        return new Grid(palette, tiles, heights, replacements);
    }

    /** Roughly the heap that this grid takes. */
    public int sizeInBytes() {
        return tiles.length
                + heights.data.length
                + overlays.size() * Overlay.MASK_BYTES
                + (palette.size() + overlays.size() + 1) * REFERENCE_BYTES;
    }

    /** This grid, but where its tileset is one that must not replace mapped ground, with the earlier tileset. */
    public Grid over(Grid earlier, Predicate<String> norepl) {
        boolean[] yields = new boolean[palette.size()];
        boolean anyYields = false;
        for (int i = 0; i < yields.length; i++) {
            yields[i] = norepl.test(palette.get(i).name());
            anyYields |= yields[i];
        }
        if (!anyYields) {
            return this;
        }
        BitSet kept = new BitSet();
        for (int i = 0; i < TILES; i++) {
            if (yields[paletteIndex(i)]) {
                kept.set(earlier.paletteIndex(i));
            }
        }
        PaletteBuilder merged = new PaletteBuilder();
        int[] fromThis = palette.stream().mapToInt(merged::add).toArray();
        int[] fromEarlier = new int[earlier.palette.size()];
        kept.stream().forEach(old -> fromEarlier[old] = merged.add(earlier.palette.get(old)));
        int[] result = new int[TILES];
        Arrays.setAll(
                result,
                i -> yields[paletteIndex(i)] ? fromEarlier[earlier.paletteIndex(i)] : fromThis[paletteIndex(i)]);
        return of(merged.tilesets(), result, heights, overlays);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Grid that
                        && hasTilesOf(that)
                        && heights.equals(that.heights)
                        && hasOverlaysOf(that));
    }

    private boolean hasTilesOf(Grid that) {
        PaletteBuilder names = new PaletteBuilder();
        int[] mine = names.addAll(palette);
        int[] theirs = names.addAll(that.palette);
        if (Arrays.equals(mine, theirs) && Arrays.equals(tiles, that.tiles)) {
            return true;
        }
        for (int i = 0; i < TILES; i++) {
            if (mine[paletteIndex(i)] != theirs[that.paletteIndex(i)]) {
                return false;
            }
        }
        return true;
    }

    private boolean hasOverlaysOf(Grid that) {
        return overlays.equals(that.overlays) || coverage().equals(that.coverage());
    }

    private Map<String, BitSet> coverage() {
        Map<String, BitSet> byName = new HashMap<>();
        for (Overlay overlay : overlays) {
            byName.computeIfAbsent(overlay.name(), name -> new BitSet()).or(overlay.tiles());
        }
        byName.values().removeIf(BitSet::isEmpty);
        return byName;
    }

    @Override
    public int hashCode() {
        return 31 * tileset(0).name().hashCode() + heights.hashCode();
    }

    @Override
    public String toString() {
        return "Grid" + palette.stream().map(Tileset::name).toList() + ", heights " + heights.form() + ", " + overlays;
    }
}
