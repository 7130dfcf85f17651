package cairn.mapfile.palette;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.file.Bundled;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Cairn's own colours: the table in {@code ground.tsv}, and guesses for the names that it lacks. */
final class OwnColors {
    private static final String TILES = "gfx/tiles/";
    private static final ImmutableMap<String, Ground> KNOWN = readTable();

    /** Parts of a name that give its kind away. The first that matches wins. */
    private static final ImmutableMap<String, GroundKind> HINTS = ImmutableMap.<String, GroundKind>builder()
            .put("paving/", GroundKind.PAVING)
            .put("rocks/", GroundKind.ROCK)
            .put("water", GroundKind.WATER)
            .put("cave", GroundKind.CAVE_FLOOR)
            .put("grotto", GroundKind.CAVE_FLOOR)
            .put("snow", GroundKind.SNOW)
            .put("mountain", GroundKind.MOUNTAIN)
            .put("beach", GroundKind.SHORE)
            .put("sand", GroundKind.SHORE)
            .put("swamp", GroundKind.WETLAND)
            .put("marsh", GroundKind.WETLAND)
            .put("bog", GroundKind.WETLAND)
            .put("dirt", GroundKind.BARE)
            .put("clay", GroundKind.BARE)
            .put("wood", GroundKind.FOREST)
            .put("forest", GroundKind.FOREST)
            .put("grove", GroundKind.FOREST)
            .put("timber", GroundKind.FOREST)
            .buildOrThrow();

    private static final ImmutableMap<String, Integer> OVERLAYS = ImmutableMap.<String, Integer>builder()
            .put("cplot-f", 0xf0486c)
            .put("cplot-o", 0x4a6cff)
            .put("cplot-s", 0xffa030)
            .put("vlg-f", 0xc050e8)
            .put("vlg-o", 0x20c8f0)
            .put("realm-f", 0xff7040)
            .put("realm-o", 0x30e0b0)
            .put("prov/0", 0xffd84a)
            .put("prov/1", 0xff7a8a)
            .put("prov/2", 0x7ab8ff)
            .put("prov/3", 0xd08aff)
            .put("prov/4", 0xffa64a)
            .buildOrThrow();

    private OwnColors() {}

    static List<String> knownTilesets() {
        return KNOWN.keySet().asList();
    }

    static Ground ground(String tileset) {
        Ground known = KNOWN.get(tileset);
        if (known != null) {
            return known;
        }
        GroundKind kind = HINTS.entrySet().stream()
                .filter(hint -> tileset.contains(hint.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(GroundKind.OPEN);
        return Ground.of(tileset, displayName(tileset), kind, varied(kind.typicalRgb(), tileset, 24));
    }

    static OverlayStyle overlay(String name) {
        OverlayTag tag = Arrays.stream(OverlayTag.values())
                .filter(candidate -> name.contains("/" + candidate.gameTag()))
                .findFirst()
                .orElse(OverlayTag.OTHER);
        Integer known = OVERLAYS.get(name.replace(TILES + "overlay/", ""));
        return new OverlayStyle(tag, Color.ofRgb(known != null ? known : varied(0xc0a0c0, name, 64)));
    }

    private static String displayName(String tileset) {
        String last = ResourceRef.lastPart(tileset);
        return last.isEmpty() ? tileset : Ascii.toUpperCase(last.charAt(0)) + last.substring(1);
    }

    /** Moves each channel by up to {@code spread}, as the name alone decides. */
    private static int varied(int rgb, String name, int spread) {
        int noise = (name.hashCode() * 0x9e3779b1) >>> 8;
        return Colors.rgb(
                Colors.red(rgb) + (Colors.red(noise) - 128) * spread / 128,
                Colors.green(rgb) + (Colors.green(noise) - 128) * spread / 128,
                Colors.blue(rgb) + (Colors.blue(noise) - 128) * spread / 128);
    }

    private static ImmutableMap<String, Ground> readTable() {
        return Bundled.text(OwnColors.class, "ground.tsv")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> parse(Splitter.on('\t').splitToList(line)))
                .collect(toImmutableMap(Ground::tileset, ground -> ground));
    }

    private static Ground parse(List<String> row) {
        GroundKind kind = GroundKind.valueOf(Ascii.toUpperCase(row.get(1)).replace('-', '_'));
        return Ground.of(TILES + row.get(0), row.get(3), kind, Integer.parseInt(row.get(2), 16));
    }
}
