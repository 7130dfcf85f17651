package cairn.mapfile.internal.client;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.codec.GridCodec;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Decodes the payloads of a client's database. Bad bytes throw {@link MapException}. */
final class PayloadDecoder {
    private static final int MAX_GRID_BYTES = 4 << 20;
    private static final int MAX_SEGMENT_GRIDS = 1_000_000;
    private static final int MAX_MARKERS = 250_000;
    private static final int USUAL_GRID_BYTES = 24 << 10;
    private static final int SEGMENT_ENTRY_BYTES = 16;
    private static final int SEGMENT_HEAD_BYTES = 12;
    private static final int UNKNOWN_HEIGHT = Integer.MIN_VALUE;

    /** As much of an index as could be read, and why the rest could not. */
    record Index(Set<Long> segments, List<SourceMarker> markers, Optional<String> loss) {}

    private PayloadDecoder() {}

    /** Sloth's version 2 and Hamster's version 3 open with one and two pools of marker numbers. */
    static Index index(byte[] payload) {
        ByteReader in = new ByteReader(payload);
        for (int pools = version(in, 3) - 1; pools > 0; pools--) {
            skipPool(in);
        }
        Set<Long> segments = new HashSet<>();
        for (long left = in.u32(); left > 0; left--) {
            segments.add(in.i64());
        }
        return withMarkers(segments, in);
    }

    static Index enderIndex(byte[] payload) {
        ByteReader in = new ByteReader(payload);
        version(in, 1);
        skipPool(in);
        return withMarkers(Set.of(), in);
    }

    private static Index withMarkers(Set<Long> segments, ByteReader in) {
        long count = in.u32();
        List<SourceMarker> markers = new ArrayList<>();
        try {
            while (markers.size() < count) {
                if (markers.size() == MAX_MARKERS) {
                    throw new MapException("at most " + MAX_MARKERS + " are read");
                }
                markers.add(MarkerCodec.read(in));
            }
            return new Index(segments, markers, Optional.empty());
        } catch (MapException e) {
            String loss = (count - markers.size()) + " of its " + count + " markers are lost: " + e.getMessage();
            return new Index(segments, markers, Optional.of(loss));
        }
    }

    private static void skipPool(ByteReader in) {
        in.skip(3 * Long.BYTES);
        for (long left = in.u32(); left > 0; left--) {
            in.skip(Long.BYTES);
        }
    }

    static ClientCoord gridInfo(long grid, byte[] payload) {
        ByteReader in = new ByteReader(payload);
        version(in, 1);
        expectId(in, grid);
        return new ClientCoord(in.i64(), in.i32(), in.i32());
    }

    /** The grid at each of a segment's coordinates. */
    static Map<ClientCoord, Long> segment(long segment, byte[] payload) {
        version(new ByteReader(payload), 1);
        ByteReader head = inflateHead(payload, SEGMENT_HEAD_BYTES);
        expectId(head, segment);
        long count = head.u32();
        if (count > MAX_SEGMENT_GRIDS) {
            throw new MapException("it claims more than " + MAX_SEGMENT_GRIDS + " grids");
        }
        ByteReader in = inflateAll(payload, SEGMENT_HEAD_BYTES + (int) count * SEGMENT_ENTRY_BYTES);
        in.skip(SEGMENT_HEAD_BYTES);
        Map<ClientCoord, Long> grids = new HashMap<>();
        for (int i = 0; i < count; i++) {
            grids.put(new ClientCoord(segment, in.i32(), in.i32()), in.i64());
        }
        return grids;
    }

    /** Inflates only the id and the time now. The ground waits until the import asks for it, if it ever does. */
    static SourceGrid grid(long id, ClientCoord spot, byte[] payload) {
        int version = version(new ByteReader(payload), 5);
        int headBytes = version == 1 ? Long.BYTES : 2 * Long.BYTES;
        ByteReader head = inflateHead(payload, headBytes);
        expectId(head, id);
        long time = version == 1 ? 0 : head.i64();
        return new SourceGrid(new GridId(id), spot.segment(), spot.x(), spot.y(), time, payload.length, () -> {
            ByteReader in = inflateAll(payload, MAX_GRID_BYTES);
            in.skip(headBytes);
            return ground(in, version);
        });
    }

    private static Grid ground(ByteReader in, int version) {
        if (version == 5) {
            return GridCodec.read(in);
        }
        GridCodec.TileLayer ground = GridCodec.readTiles(in, GridCodec.readPalette(in, in.u8()));
        // Two forks put whole-number heights in versions 2 and 3. No official form has their length.
        if ((version == 2 || version == 3) && in.remaining() == Grid.TILES * Integer.BYTES) {
            return ground.with(wholeHeights(in), List.of());
        }
        return ground.with(
                version >= 3 ? GridCodec.readHeights(in) : Heights.flat(0),
                version >= 4 ? GridCodec.readOverlays(in) : List.of());
    }

    private static Heights wholeHeights(ByteReader in) {
        float[] heights = new float[Grid.TILES];
        for (int i = 0; i < heights.length; i++) {
            int height = in.i32();
            heights[i] = height == UNKNOWN_HEIGHT ? 0 : (float) height;
        }
        return Heights.of(heights);
    }

    private static int version(ByteReader in, int newest) {
        if (!in.hasRemaining()) {
            throw new MapException("its record is empty");
        }
        int version = in.u8();
        if (version < 1 || version > newest) {
            throw new MapException("its record has the unknown version " + version);
        }
        return version;
    }

    private static void expectId(ByteReader in, long id) {
        if (in.i64() != id) {
            throw new MapException("its record holds another id");
        }
    }

    private static ByteReader inflateHead(byte[] payload, int length) {
        return inflate(payload, length, false);
    }

    private static ByteReader inflateAll(byte[] payload, int limit) {
        return inflate(payload, limit + 1, true);
    }

    /** Inflates what follows the version byte, growing the buffer only as real data arrives. */
    private static ByteReader inflate(byte[] payload, int room, boolean mustEnd) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(payload, 1, payload.length - 1);
            byte[] bytes = new byte[Math.min(room, USUAL_GRID_BYTES)];
            int length = inflater.inflate(bytes);
            while (length == bytes.length && length < room) {
                bytes = Arrays.copyOf(bytes, Math.min(room, 2 * length));
                length += inflater.inflate(bytes, length, bytes.length - length);
            }
            if (mustEnd && !inflater.finished()) {
                throw new MapException(
                        length == room ? "its record inflates past its limit" : "its record is cut short");
            }
            return new ByteReader(bytes, 0, length);
        } catch (DataFormatException e) {
            throw new MapException("its record is damaged: " + e.getMessage(), e);
        } finally {
            inflater.end();
        }
    }
}
