package cairn.session.internal.world;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.internal.codec.ResourceRefs;
import cairn.session.internal.world.GridUpdate.NumberedTileset;
import cairn.session.internal.world.GridUpdate.Plot;
import cairn.session.internal.world.ResourceTable.Pending;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the layers of a session's grids. Tileset numbers accumulate from one grid to the next. */
final class GridDecoder {
    private static final int FORMAT = 1;
    private static final int MAX_INFLATED_BYTES = 1 << 20;
    private static final int USUAL_INFLATED_BYTES = 1 << 15;
    private static final int MAX_NESTING = 8;
    private static final int END_OF_BYTE_TABLE = 0xff;
    private static final int END_OF_TABLE = 0xffff;
    private static final float HEIGHT_SCALE = Tiles.WORLD_UNITS;

    private final ResourceTable resources;
    private final Map<Integer, Pending> tilesets = new HashMap<>();

    GridDecoder(ResourceTable resources) {
        this.resources = resources;
    }

    /** Reads what follows a payload's coordinate. */
    GridUpdate decode(SessionGrid at, ByteReader in) {
        int format = in.u8();
        if (format != FORMAT) {
            throw new MapException("a grid is in the unknown format " + format);
        }
        var payload = new Payload(new GridUpdate(at));
        payload.readLayers(in, 0);
        return payload.update;
    }

    private final class Payload {
        private final GridUpdate update;
        private int mayInflate = MAX_INFLATED_BYTES;
        private @Nullable Map<Integer, Pending> plotResources;

        Payload(GridUpdate update) {
            this.update = update;
        }

        void readLayers(ByteReader in, int depth) {
            if (depth > MAX_NESTING) {
                throw new MapException("a grid's layers are nested more than " + MAX_NESTING + " deep");
            }
            while (in.hasRemaining()) {
                String name = in.str();
                ByteReader body = in.slice(Tto.Bytes.readLength(in));
                switch (name) {
                    case "z" -> readLayers(inflate(body.rest()), depth + 1);
                    case "m" -> update.setId(new GridId(body.i64()));
                    case "t" -> readNumberedTiles(body);
                    case "t2" -> readCodedTiles(body, false);
                    case "t3" -> readCodedTiles(body, true);
                    case "h" -> update.setHeights(readHeights(body));
                    case "pi" -> plotResources = readPlotResources(body);
                    case "p" -> {
                        if (plotResources != null) {
                            update.setPlots(readPlots(body, plotResources));
                        }
                    }
                    default -> {}
                }
            }
        }

        /** A tiny stream counts as a usual one against the limit, so that a great many cannot be costly either. */
        private ByteReader inflate(byte[] packed) {
            try (var in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
                byte[] plain = in.readNBytes(mayInflate + 1);
                mayInflate -= Math.max(plain.length, USUAL_INFLATED_BYTES);
                if (mayInflate < 0) {
                    throw new MapException("a grid inflates to more than " + MAX_INFLATED_BYTES + " bytes");
                }
                return new ByteReader(plain);
            } catch (IOException e) {
                throw new MapException("a grid's compressed layers are damaged or cut short", e);
            }
        }

        private void readNumberedTiles(ByteReader in) {
            for (int id = in.u8(); id != END_OF_BYTE_TABLE; id = in.u8()) {
                tilesets.put(id, ResourceTable.byName(ResourceRefs.read(in)));
            }
            readTiles(readPlane(in, false), code -> code);
        }

        private void readCodedTiles(ByteReader in, boolean byResourceId) {
            var ids = new HashMap<Integer, Integer>();
            int highestCode = 0;
            for (int code = in.u16(); code != END_OF_TABLE; code = in.u16()) {
                int id = in.u16();
                ids.put(code, id);
                tilesets.put(id, byResourceId ? resources.byId(in.u16()) : ResourceTable.byName(ResourceRefs.read(in)));
                highestCode = Math.max(highestCode, code);
            }
            readTiles(readPlane(in, highestCode > 0xff), code -> ids.getOrDefault(code, -1));
        }

        /** Turns the codes, in place, into positions in a palette of the tilesets that they use. */
        private void readTiles(int[] codes, IntUnaryOperator idOfCode) {
            int bits = 0;
            for (int code : codes) {
                bits |= code;
            }
            var positions = new int[bits + 1];
            for (int code : codes) {
                positions[code] = 1;
            }
            int[] used = IntStream.range(0, positions.length)
                    .filter(code -> positions[code] != 0)
                    .toArray();
            int[] ids = Arrays.stream(used).map(idOfCode).distinct().sorted().toArray();
            for (int code : used) {
                positions[code] = Arrays.binarySearch(ids, idOfCode.applyAsInt(code));
            }
            for (int i = 0; i < codes.length; i++) {
                codes[i] = positions[codes[i]];
            }
            update.setTiles(Arrays.stream(ids).mapToObj(this::tileset).toList(), codes);
        }

        private NumberedTileset tileset(int id) {
            Pending resource = tilesets.get(id);
            if (resource == null) {
                throw new MapException("a grid uses a tileset that was never defined");
            }
            return new NumberedTileset(id, resource);
        }

        private Map<Integer, Pending> readPlotResources(ByteReader in) {
            var byIndex = new HashMap<Integer, Pending>();
            for (int index = nextPlot(in); index != END_OF_BYTE_TABLE; index = nextPlot(in)) {
                byIndex.put(index, resources.byId(in.u16()));
            }
            return byIndex;
        }
    }

    /** A number for each tile, of one byte or two. */
    private static int[] readPlane(ByteReader in, boolean wide) {
        byte[] bytes = in.bytes(wide ? 2 * Grid.TILES : Grid.TILES);
        var plane = new int[Grid.TILES];
        for (int i = 0; i < plane.length; i++) {
            plane[i] = wide ? (bytes[2 * i] & 0xff) | (bytes[2 * i + 1] & 0xff) << 8 : bytes[i] & 0xff;
        }
        return plane;
    }

    private static Heights readHeights(ByteReader in) {
        int form = in.u8();
        return switch (form) {
            case 0 -> Heights.flat(HEIGHT_SCALE * in.f32());
            case 1, 2 -> {
                float base = HEIGHT_SCALE * in.f32();
                float step = HEIGHT_SCALE * in.f32();
                yield Heights.ofSteps(base, step, readPlane(in, form == 2));
            }
            case 3 -> {
                var heights = new float[Grid.TILES];
                for (int i = 0; i < heights.length; i++) {
                    heights[i] = HEIGHT_SCALE * in.f32();
                }
                yield Heights.of(heights);
            }
            default -> throw new MapException("a grid's heights are in the unknown form " + form);
        };
    }

    private static List<Plot> readPlots(ByteReader in, Map<Integer, Pending> plotResources) {
        var masks = new LinkedHashMap<Integer, BitSet>();
        for (int index = nextPlot(in); index != END_OF_BYTE_TABLE; index = nextPlot(in)) {
            readPlot(in, masks.computeIfAbsent(index, unused -> new BitSet()));
        }
        var plots = new ArrayList<Plot>();
        masks.forEach((index, tiles) -> {
            Pending resource = plotResources.get(index);
            if (resource != null) {
                plots.add(new Plot(resource, tiles));
            }
        });
        return plots;
    }

    private static void readPlot(ByteReader in, BitSet tiles) {
        boolean masked = (in.u8() & 1) != 0;
        int left = in.u8();
        int top = in.u8();
        int width = in.u8() - left;
        int height = in.u8() - top;
        if (width < 0 || height < 0 || left + width > Grid.SIDE || top + height > Grid.SIDE) {
            throw new MapException("a plot leaves its grid");
        }
        if (masked) {
            BitSet.valueOf(in.bytes(Math.max(1, (width * height + 7) / 8))).stream()
                    .takeWhile(bit -> bit < width * height)
                    .forEach(bit -> tiles.set(Grid.index(left + bit % width, top + bit / width)));
        } else {
            for (int y = top; y < top + height && width > 0; y++) {
                tiles.set(Grid.index(left, y), Grid.index(left, y) + width);
            }
        }
    }

    private static int nextPlot(ByteReader in) {
        return in.hasRemaining() ? in.u8() : END_OF_BYTE_TABLE;
    }
}
