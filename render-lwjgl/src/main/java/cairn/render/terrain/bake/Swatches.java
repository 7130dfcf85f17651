package cairn.render.terrain.bake;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.OverlayStyle;
import cairn.mapfile.palette.OverlayTag;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A cell's own palette, and each sample's place in it. A swatch is one combination of a tileset, the overlays on it,
 * its distance from the shore and any cliff or wall on it, packed as {@code terrain.frag} reads it:
 *
 * <pre>
 * first int:  colour (24 bits), surface (3), the kind of rock face (5)
 * second int: the top overlay's colour (18 bits), its rank or 0 (6), pattern slot (8)
 * </pre>
 */
public final class Swatches {
    public static final int MOST = 256;
    static final int BYTES = MOST * Long.BYTES;

    private static final int NATURAL = 1;
    private static final int WATER = 2;
    private static final int WOODED = 3;
    private static final int PAVED = 4;
    private static final int PLOUGHED = 5;
    private static final int SOLID = 6;

    private static final int SHALLOWS_RGB = 0x9fe0dc;

    /** In 256ths, by distance from the shore. The last is for open water. */
    private static final int[] SHALLOWNESS = {0, 84, 48, 20, 0};

    private static final int OPEN_WATER = SHALLOWNESS.length - 1;

    private final CellSamples ground;
    private final byte[] fromShore;
    private final Map<Long, Integer> numbers = new HashMap<>();
    private final List<Long> swatches = new ArrayList<>(List.of(0L));
    private final int[] samples = new int[CellImage.SIDE * CellImage.SIDE];

    Swatches(CellSamples ground, RockFaces faces) {
        this.ground = ground;
        fromShore = distancesFromShore();
        long lastKey = 0;
        int number = 0;
        for (int i = 0; i < samples.length; i++) {
            int at = CellSamples.index(i % CellImage.SIDE - CellImage.MARGIN, i / CellImage.SIDE - CellImage.MARGIN);
            int face = faces.faceAt(at);
            int tile = ground.tiles[face == RockFaces.NONE ? at : faces.footOf(at)];
            long key = (long) ground.covers[at] << 32 | (long) tile << 6 | face << 3 | fromShore[at];
            if (key != lastKey) {
                lastKey = key;
                number = ground.tiles[at] == CellSamples.UNEXPLORED
                        ? 0
                        : numbers.computeIfAbsent(key, k -> add(at, tile, face));
            }
            samples[i] = number;
        }
    }

    /** Writes a byte for each sample, and then the palette. */
    void writeTo(ByteBuffer out) {
        List<Integer> kept = IntStream.range(0, swatches.size()).boxed().collect(Collectors.toList());
        int[] places = IntStream.range(0, swatches.size()).toArray();
        if (swatches.size() > MOST) {
            kept = commonest();
            for (int i = 1; i < places.length; i++) {
                places[i] = nearest(swatches.get(i), kept);
            }
        }
        for (int sample : samples) {
            out.put((byte) places[sample]);
        }
        for (int number : kept) {
            long swatch = swatches.get(number);
            out.putInt((int) swatch).putInt((int) (swatch >>> 32));
        }
    }

    private List<Integer> commonest() {
        int[] uses = new int[swatches.size()];
        for (int sample : samples) {
            uses[sample]++;
        }
        uses[0] = Integer.MAX_VALUE;
        return IntStream.range(0, uses.length)
                .boxed()
                .sorted(comparingInt(number -> -uses[number]))
                .limit(MOST)
                .toList();
    }

    private int nearest(long swatch, List<Integer> kept) {
        return IntStream.range(1, kept.size())
                .boxed()
                .min(comparingInt(place -> difference(swatch, swatches.get(kept.get(place)))))
                .orElseThrow();
    }

    private static int difference(long one, long other) {
        return Math.abs(Colors.red((int) one) - Colors.red((int) other))
                + Math.abs(Colors.green((int) one) - Colors.green((int) other))
                + Math.abs(Colors.blue((int) one) - Colors.blue((int) other))
                + (one >>> 24 == other >>> 24 ? 0 : 32);
    }

    private int add(int at, int tile, int face) {
        GroundStyles.Style style = ground.tilesets.get(tile - 1);
        List<OverlayStyle> over = IntStream.range(0, ground.overlays.size())
                .filter(bit -> (ground.covers[at] >> bit & 1) != 0)
                .mapToObj(ground.overlays::get)
                .sorted(comparing(OverlayStyle::tag)
                        .thenComparingInt(overlay -> overlay.color().argb()))
                .toList();
        int rgb = Colors.mix(style.ground().color().rgb(), SHALLOWS_RGB, SHALLOWNESS[fromShore[at]]);
        long outline = 0;
        for (OverlayStyle overlay : over) {
            rgb = Colors.mix(rgb, overlay.color().rgb(), tintOf(overlay.tag()));
            outline = outlineOf(overlay);
        }

        swatches.add(rgb
                | (long) surfaceOf(style.ground().kind()) << 24
                | (long) face << 27
                | outline << 32
                | (long) style.pattern() << 56);
        return swatches.size() - 1;
    }

    /** In 256ths. A province covers all the land, so a tint that could be seen would only muddy it. */
    private static int tintOf(OverlayTag tag) {
        return tag == OverlayTag.PROVINCE || tag == OverlayTag.REALM ? 6 : 16;
    }

    private static int outlineOf(OverlayStyle overlay) {
        int rgb = overlay.color().rgb();
        int rank = List.of(OverlayTag.values()).indexOf(overlay.tag()) + 1;
        return rank << 18 | Colors.red(rgb) >> 2 << 12 | Colors.green(rgb) >> 2 << 6 | Colors.blue(rgb) >> 2;
    }

    private static int surfaceOf(GroundKind kind) {
        return switch (kind) {
            case WATER, WETLAND_WATER -> WATER;
            case FOREST -> WOODED;
            case PAVING, FLOOR -> PAVED;
            case FIELD -> PLOUGHED;
            case CAVE_WALL, ROCK, ORE, VOID -> SOLID;
            default -> NATURAL;
        };
    }

    /** 0 on land. Unexplored ground is no shore. */
    private byte[] distancesFromShore() {
        boolean[] dry = ground.tilesWhere(kind -> !kind.isWater());
        int side = CellSamples.SIDE;
        byte[] distances = new byte[side * side];
        // Rows run on into one another, but only in the part of the margin that is not kept.
        for (int i = 0; i < distances.length; i++) {
            if (!dry[ground.tiles[i]]) {
                int nearest = i < side ? OPEN_WATER : Math.min(distances[i - 1], distances[i - side]);
                distances[i] = (byte) Math.min(OPEN_WATER, nearest + 1);
            }
        }
        for (int i = distances.length - side - 1; i >= 0; i--) {
            if (distances[i] > 1) {
                distances[i] = (byte) Math.min(distances[i], Math.min(distances[i + 1], distances[i + side]) + 1);
            }
        }
        return distances;
    }
}
