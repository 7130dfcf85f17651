package cairn.tools.picture;

import cairn.mapfile.internal.zlib.Piece;
import cairn.mapfile.internal.zlib.ZlibOutput;
import java.util.function.Consumer;

/** Lays {@linkplain PngStrip strips} end to end as one PNG. */
final class PngStream {
    private final Consumer<byte[]> out;
    private final ZlibOutput rows;

    PngStream(Consumer<byte[]> out, int width, int height, String comment) {
        this.out = out;
        out.accept(Png.opening(width, height, Png.TRUE_COLOR, Byte.SIZE, comment));
        rows = new ZlibOutput(bytes -> out.accept(Png.chunk("IDAT", bytes)));
    }

    void append(Piece strip) {
        rows.append(strip);
    }

    void finish() {
        rows.finish();
        out.accept(Png.end());
    }
}
