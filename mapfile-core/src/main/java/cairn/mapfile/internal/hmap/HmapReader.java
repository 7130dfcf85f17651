package cairn.mapfile.internal.hmap;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.codec.GridCodec;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.source.CutShortException;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.ZipException;

/** One pass over an export, which hands its grids and markers to a sink and names whatever else it holds. */
public final class HmapReader {
    /** Where an export's bytes are. */
    public interface Input {
        InputStream open() throws IOException;
    }

    private static final int RECORDS_PER_REPORT = 64;
    private static final int NEWEST_GRID_VERSION = 4;
    private static final int MAX_UNKNOWN_TYPES = 100;

    /** Before its records take more heap than this, the rest of a file is checked against the limits. */
    private static final long MAX_UNCHECKED_HEAP = 20 << 20;

    private final String name;
    private final Input input;
    private final long size;
    private final MapSource.Sink sink;
    private final Multiset<String> unknownTypes = LinkedHashMultiset.create();
    private int records;

    /** The size is 0 for a pipe, which can be opened only once. */
    public HmapReader(String name, Input input, long size, MapSource.Sink sink) {
        this.name = name;
        this.input = input;
        this.size = size;
        this.sink = sink;
    }

    public void read() {
        try (InputStream file = input.open();
                RecordStream stream = new RecordStream(name, file)) {
            readRecords(stream);
            if (stream.hasTrailingBytes()) {
                sink.unreadable("what follows the end of the export", "it is no part of it");
            }
        } catch (EOFException e) {
            throw new CutShortException(name + " is cut short");
        } catch (ZipException e) {
            throw new MapException(name + " is damaged: its compressed data is wrong (" + e.getMessage() + ")", e);
        } catch (IOException e) {
            throw MapException.io("read", name, e);
        } finally {
            unknownTypes.forEachEntry((type, count) ->
                    sink.unreadable(Counts.plain(count, "record") + " of " + type, "Cairn does not know that type"));
        }
    }

    private void readRecords(RecordStream stream) throws IOException {
        boolean checked = size == 0;
        while (stream.next()) {
            records = stream.limits().records();
            if (!checked && stream.limits().heapNeeded() > MAX_UNCHECKED_HEAP) {
                checkLimits();
                checked = true;
            }
            if (stream.type().equals("grid")) {
                readGrid(stream.body());
            } else if (HmapLimits.isMarker(stream.type())) {
                parse("marker", stream.body(), MarkerCodec::read).ifPresent(sink::marker);
            } else {
                noteUnknown("the type \"" + stream.type() + "\"");
            }
            if (records % RECORDS_PER_REPORT == 0) {
                sink.progress(Math.min(1, (double) stream.compressedBytes() / Math.max(1, size)));
            }
        }
    }

    /** Reads the whole file and keeps nothing, so that one past the limits is refused before it fills the heap. */
    private void checkLimits() throws IOException {
        try (InputStream file = input.open();
                RecordStream stream = new RecordStream(name, file)) {
            while (stream.next()) {
                // The stream checks each record as it passes.
            }
        } catch (EOFException cutShort) {
            // The main pass will get there too, after the records that can be salvaged.
        }
    }

    private void noteUnknown(String type) {
        boolean named = unknownTypes.contains(type) || unknownTypes.elementSet().size() < MAX_UNKNOWN_TYPES;
        unknownTypes.add(named ? type : "other types");
    }

    private void readGrid(byte[] body) {
        parse("grid", body, in -> readHeader(in, body.length)).ifPresent(sink::grid);
    }

    private static SourceGrid readHeader(ByteReader in, int length) {
        int version = in.u8();
        if (version < 1 || version > NEWEST_GRID_VERSION) {
            throw new MapException("it is of the unknown version " + version);
        }
        GridId id = new GridId(in.i64());
        long segment = in.i64();
        long time = in.i64();
        return new SourceGrid(id, segment, in.i32(), in.i32(), time, length, () -> readContent(version, in));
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

    private <T> Optional<T> parse(String what, byte[] body, Function<ByteReader, T> parser) {
        try {
            return Optional.of(parser.apply(new ByteReader(body)));
        } catch (MapException e) {
            sink.unreadable("the " + what + " in record " + records, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }
}
