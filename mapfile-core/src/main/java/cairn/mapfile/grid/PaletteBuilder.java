package cairn.mapfile.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Merges palettes by name, in order of first appearance. */
final class PaletteBuilder {
    private final Map<String, Integer> positions = new HashMap<>();
    private final List<Tileset> tilesets = new ArrayList<>();

    /** The position of this name, appending the tileset if the name is new. */
    int add(Tileset tileset) {
        Integer known = positions.get(tileset.name());
        if (known != null) {
            return known;
        }
        positions.put(tileset.name(), tilesets.size());
        tilesets.add(tileset);
        return tilesets.size() - 1;
    }

    /** The merged position of each entry. */
    int[] addAll(List<Tileset> palette) {
        int[] merged = new int[palette.size()];
        for (int i = 0; i < merged.length; i++) {
            merged[i] = add(palette.get(i));
        }
        return merged;
    }

    List<Tileset> tilesets() {
        return tilesets;
    }
}
