package cairn.session.client;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.Tto;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.ResourceRef;
import cairn.session.client.GridUpdate.NumberedTileset;
import cairn.session.client.GridUpdate.Plot;
import cairn.session.client.ResourceTable.Pending;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the layers of a session's grids. Tileset numbers accumulate from one grid to the next. */
final class GridDecoder {
    private static final int FORMAT = 1;
    private static final int MAX_INFLATED_BYTES = 1 << 20;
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
                var body = new ByteReader(Tto.Bytes.readSized(in).toArray());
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

        private ByteReader inflate(byte[] packed) {
            try (var in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
                byte[] plain = in.readNBytes(mayInflate + 1);
                mayInflate -= plain.length;
                if (mayInflate < 0) {
                    throw new MapException("a grid inflates to more than " + MAX_INFLATED_BYTES + " bytes");
                }
                return new ByteReader(plain);
            } catch (IOException e) {
                throw new MapException("a grid's compressed layers are damaged", e);
            }
        }

        private void readNumberedTiles(ByteReader in) {
            for (int id = in.u8(); id != END_OF_BYTE_TABLE; id = in.u8()) {
                tilesets.put(id, resources.byName(ResourceRef.read(in)));
            }
            readTiles(in::u8, code -> code);
        }

        private void readCodedTiles(ByteReader in, boolean byResourceId) {
            var ids = new HashMap<Integer, Integer>();
            int highestCode = 0;
            for (int code = in.u16(); code != END_OF_TABLE; code = in.u16()) {
                int id = in.u16();
                ids.put(code, id);
                tilesets.put(id, byResourceId ? resources.byId(in.u16()) : resources.byName(ResourceRef.read(in)));
                highestCode = Math.max(highestCode, code);
            }
            readTiles(highestCode <= 0xff ? in::u8 : in::u16, code -> ids.getOrDefault(code, -1));
        }

        private void readTiles(IntSupplier codes, IntUnaryOperator idOfCode) {
            var tiles = new int[Grid.TILES];
            var used = new BitSet();
            for (int i = 0; i < tiles.length; i++) {
                tiles[i] = codes.getAsInt();
                used.set(tiles[i]);
            }
            int[] ids = used.stream().map(idOfCode).distinct().sorted().toArray();
            var positions = new int[used.length()];
            used.stream().forEach(code -> positions[code] = Arrays.binarySearch(ids, idOfCode.applyAsInt(code)));
            Arrays.setAll(tiles, i -> positions[tiles[i]]);
            update.setTiles(Arrays.stream(ids).mapToObj(this::tileset).toList(), tiles);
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

    private static Heights readHeights(ByteReader in) {
        int form = in.u8();
        return switch (form) {
            case 0 -> Heights.flat(HEIGHT_SCALE * in.f32());
            case 1, 2 -> {
                float base = HEIGHT_SCALE * in.f32();
                float step = HEIGHT_SCALE * in.f32();
                var steps = new int[Grid.TILES];
                Arrays.setAll(steps, i -> form == 1 ? in.u8() : in.u16());
                yield Heights.ofSteps(base, step, steps);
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
            for (int y = top; y < top + height; y++) {
                tiles.set(Grid.index(left, y), Grid.index(left + width, y));
            }
        }
    }

    private static int nextPlot(ByteReader in) {
        return in.hasRemaining() ? in.u8() : END_OF_BYTE_TABLE;
    }
}
