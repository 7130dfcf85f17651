package cairn.testkit.world;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A grid being painted. Tilesets and overlays are named without their folder. */
final class GridPainter {
    private static final int VERSION = 1;

    private final List<Tileset> palette = new ArrayList<>();
    private final Map<String, Integer> paletteIndex = new HashMap<>();
    private final Map<String, BitSet> overlays = new LinkedHashMap<>();
    private final int[] tiles = new int[Grid.TILES];
    private final float[] heights = new float[Grid.TILES];

    void paint(int x, int y, String tileset) {
        Integer index = paletteIndex.get(tileset);
        if (index == null) {
            index = palette.size();
            paletteIndex.put(tileset, index);
            palette.add(new Tileset(new ResourceRef("gfx/tiles/" + tileset, VERSION), 0));
        }
        tiles[Grid.index(x, y)] = index;
    }

    /** Heights are whole numbers, as in the game's own ground. */
    void raise(int x, int y, double height) {
        heights[Grid.index(x, y)] = (float) Math.round(height);
    }

    void cover(int x, int y, String overlay) {
        overlays.computeIfAbsent(overlay, unused -> new BitSet(Grid.TILES)).set(Grid.index(x, y));
    }

    Grid finish() {
        List<Overlay> covered = new ArrayList<>();
        overlays.forEach(
                (name, mask) -> covered.add(Overlay.of(new ResourceRef("gfx/tiles/overlay/" + name, VERSION), mask)));
        return Grid.of(palette, tiles, Heights.of(heights), covered);
    }
}
