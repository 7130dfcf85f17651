package cairn.testkit.client;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.GridCodec;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.source.SourceMarker;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;

/** The records of one client database. Each is added on its own, so they can be made to disagree as real ones do. */
public final class ClientRecords {
    /** What current clients keep their maps under. */
    public static final String MAP_IDENTITY = "http://game.havenandhearth.com/java/";

    /** A grid at a segment coordinate. */
    public record Cell(long grid, int x, int y) {}

    private final String prefix;
    private final Map<String, byte[]> payloads = new LinkedHashMap<>();

    /** Names every record with this prefix, such as {@code map/GENUS/}. */
    public ClientRecords(String prefix) {
        this.prefix = prefix;
    }

    @CanIgnoreReturnValue
    public ClientRecords put(String name, byte[] payload) {
        payloads.put(prefix + name, payload.clone());
        return this;
    }

    @CanIgnoreReturnValue
    public ClientRecords index(List<Long> segments, SourceMarker... markers) {
        ByteWriter out = new ByteWriter().u8(1).i32(segments.size());
        segments.forEach(out::i64);
        out.i32(markers.length);
        for (SourceMarker marker : markers) {
            MarkerCodec.write(out, marker, false);
        }
        return put("index", out.toByteArray());
    }

    @CanIgnoreReturnValue
    public ClientRecords segment(long id, List<Cell> cells) {
        ByteWriter out = new ByteWriter().i64(id).i32(cells.size());
        cells.forEach(cell -> out.i32(cell.x()).i32(cell.y()).i64(cell.grid()));
        return put("seg-" + Long.toHexString(id), compressed(1, out.toByteArray()));
    }

    @CanIgnoreReturnValue
    public ClientRecords gridInfo(long segment, Cell cell) {
        ByteWriter out = new ByteWriter().u8(1).i64(cell.grid()).i64(segment);
        return put(
                "gi-" + Long.toHexString(cell.grid()),
                out.i32(cell.x()).i32(cell.y()).toByteArray());
    }

    @CanIgnoreReturnValue
    public ClientRecords grid(long id, long time, Grid grid) {
        ByteWriter out = new ByteWriter().i64(id).i64(time);
        GridCodec.write(out, grid);
        return put("grid-" + Long.toHexString(id), compressed(5, out.toByteArray()));
    }

    /** A segment with its grids and their info, all in agreement. The ground is level grass. */
    @CanIgnoreReturnValue
    public ClientRecords explored(long segment, Cell... cells) {
        for (Cell cell : cells) {
            grid(cell.grid(), 1, Grid.filled("gfx/tiles/grass", 0)).gridInfo(segment, cell);
        }
        return segment(segment, List.of(cells));
    }

    /** A version byte, and then the body as a zlib stream. */
    public static byte[] compressed(int version, byte[] body) {
        var payload = new ByteArrayOutputStream();
        payload.write(version);
        try (var deflater = new DeflaterOutputStream(payload)) {
            deflater.write(body);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return payload.toByteArray();
    }

    /** Writes every record into slot 0 of a cache directory, and returns the directory. */
    @CanIgnoreReturnValue
    public Path writeCache(Path directory, String identity) throws IOException {
        Files.createDirectories(directory);
        for (Map.Entry<String, byte[]> record : payloads.entrySet()) {
            var file = new ByteArrayOutputStream();
            var out = new DataOutputStream(file);
            out.writeByte(1);
            out.writeUTF(identity);
            out.writeUTF(record.getKey());
            out.write(record.getValue());
            Files.write(directory.resolve(fileName(identity, record.getKey())), file.toByteArray());
        }
        return directory;
    }

    /** The file of a whole name's slot 0. */
    public static String fileName(String identity, String name) {
        long hash = 0;
        String key = identity + name;
        for (int i = 0; i < key.length(); i++) {
            hash = hash * 31 + key.charAt(i);
        }
        return HexFormat.of().toHexDigits(hash) + ".0";
    }

    /** Adds the records to a table with {@code name} and {@code data} columns, creating it if need be. */
    public void writeTable(Connection database, String table) throws SQLException {
        try (Statement create = database.createStatement()) {
            create.execute("CREATE TABLE IF NOT EXISTS \"" + table + "\" (name TEXT PRIMARY KEY, data BLOB)");
        }
        try (PreparedStatement insert =
                database.prepareStatement("REPLACE INTO \"" + table + "\" (name, data) VALUES (?, ?)")) {
            for (Map.Entry<String, byte[]> record : payloads.entrySet()) {
                insert.setString(1, record.getKey());
                insert.setBytes(2, record.getValue());
                insert.executeUpdate();
            }
        }
    }
}
