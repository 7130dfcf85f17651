package cairn.mapfile.internal.hmap;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.codec.GridCodec;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Splits an export's inflated stream into records, within limits that keep a hostile file from taking time or memory. */
public final class HmapReader {
    /** What an export starts with. */
    public static final String SIGNATURE = "Haven Mapfile 1";

    private static final int MAX_TYPE_BYTES = 255;
    private static final int MAX_RECORD_BYTES = 4 << 20;
    private static final int MAX_RECORDS = 2_000_000;
    private static final int MAX_MARKERS = 250_000;
    private static final int MAX_MARKER_BYTES = 24 << 20;
    private static final long MAX_INFLATED_BYTES = 32L << 30;

    // Real ground inflates about 10 to 1, and level ground of one tileset about 200 to 1.
    private static final long FREELY_INFLATED_BYTES = 256 << 20;
    private static final int MAX_INFLATION = 500;

    private static final int RECORDS_PER_REPORT = 64;
    private static final int NEWEST_GRID_VERSION = 4;

    private final Path file;
    private final InputStream in;
    private final LongSupplier compressedBytes;
    private final MapSource.Sink sink;
    private int records;
    private int markers;
    private long markerBytes;
    private long inflatedBytes;

    public HmapReader(Path file, InputStream in, LongSupplier compressedBytes, MapSource.Sink sink) {
        this.file = file;
        this.in = in;
        this.compressedBytes = compressedBytes;
        this.sink = sink;
    }

    public void readAll(long fileSize) throws IOException {
        for (int first = in.read(); first >= 0; first = in.read()) {
            String type = readType(first);
            byte[] body = readFully(admit(new ByteReader(readFully(Integer.BYTES)).u32()));
            switch (type) {
                case "grid" -> readGrid(body);
                case "mark", "custmark" -> readMarker(body);
                default -> {
                    // Other clients pass over the types that they do not know, and so forks add their own.
                }
            }
            if (records % RECORDS_PER_REPORT == 0) {
                sink.progress(Math.min(1, (double) compressedBytes.getAsLong() / Math.max(1, fileSize)));
            }
        }
    }

    private String readType(int first) throws IOException {
        StringBuilder type = new StringBuilder();
        for (int next = first; next != 0; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            require(type.append((char) next).length() <= MAX_TYPE_BYTES, "a record's type is longer than 255 bytes");
        }
        return type.toString();
    }

    private byte[] readFully(int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new EOFException();
        }
        return bytes;
    }

    private int admit(long length) {
        inflatedBytes += length;
        require(length <= MAX_RECORD_BYTES, "a record is larger than 4 MB");
        require(++records <= MAX_RECORDS, "it has more than 2,000,000 records");
        require(inflatedBytes <= MAX_INFLATED_BYTES, "it inflates to more than 32 GB");
        require(
                inflatedBytes <= FREELY_INFLATED_BYTES + MAX_INFLATION * compressedBytes.getAsLong(),
                "it inflates to more than 500 times its size");
        return (int) length;
    }

    private void require(boolean withinLimit, String otherwise) {
        if (!withinLimit) {
            throw new MapException(file + " is damaged, or past Cairn's limits: " + otherwise);
        }
    }

    private void readGrid(byte[] body) {
        parse("grid", body, in -> {
                    int version = in.u8();
                    if (version < 1 || version > NEWEST_GRID_VERSION) {
                        throw new MapException("it is of the unknown version " + version);
                    }
                    GridId id = new GridId(in.i64());
                    long segment = in.i64();
                    long time = in.i64();
                    return new SourceGrid(
                            id, segment, in.i32(), in.i32(), time, body.length, () -> readContent(version, in));
                })
                .ifPresent(sink::grid);
    }

    private static Grid readContent(int version, ByteReader in) {
        if (version == NEWEST_GRID_VERSION) {
            requireTileCount(in);
            return GridCodec.read(in);
        }
        List<Tileset> palette = GridCodec.readPalette(in, in.u8());
        if (version >= 2) {
            requireTileCount(in);
        }
        return GridCodec.readTiles(in, palette)
                .with(
                        version >= 2 ? GridCodec.readHeights(in) : Heights.flat(0),
                        version >= 3 ? GridCodec.readOverlays(in) : List.of());
    }

    private static void requireTileCount(ByteReader in) {
        int count = in.i32();
        if (count != Grid.TILES) {
            throw new MapException("it has " + count + " tiles, not " + Grid.TILES);
        }
    }

    private void readMarker(byte[] body) {
        markerBytes += body.length;
        require(++markers <= MAX_MARKERS, "it has more than 250,000 markers");
        require(markerBytes <= MAX_MARKER_BYTES, "its markers take more than 24 MB");
        parse("marker", body, MarkerCodec::read).ifPresent(sink::marker);
    }

    private <T> Optional<T> parse(String what, byte[] body, Function<ByteReader, T> parser) {
        try {
            return Optional.of(parser.apply(new ByteReader(body)));
        } catch (MapException e) {
            sink.unreadable("the " + what + " in record " + records, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }
}
