package cairn.session.internal.client;

import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.DeflaterInputStream;

/** Grids as a server sends them. */
final class Payloads {
    /** The session's number for the one tileset that {@link #level} uses. */
    static final int TILESET = 10;

    private Payloads() {}

    static byte[] level(SessionGrid at, long id, float height) {
        return of(at, levelLayers(id, height));
    }

    static byte[] of(SessionGrid at, byte[] layers) {
        return new ByteWriter().i32(at.x()).i32(at.y()).u8(1).bytes(layers).toByteArray();
    }

    static byte[] levelLayers(long id, float height) {
        return Bytes.concat(
                layer("m", new ByteWriter().i64(id)),
                layer("h", new ByteWriter().u8(0).f32(height)),
                layer(
                        "t3",
                        new ByteWriter().u16(0).u16(5).u16(TILESET).u16(0xffff).bytes(new byte[Grid.TILES])));
    }

    static byte[] layer(String name, ByteWriter body) {
        var out = new ByteWriter().str(name);
        Tto.Bytes.of(body.toByteArray()).writeSized(out);
        return out.toByteArray();
    }

    static byte[] compressed(byte[] layers) {
        try (var packed = new DeflaterInputStream(new ByteArrayInputStream(layers))) {
            return layer("z", new ByteWriter().bytes(packed.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
