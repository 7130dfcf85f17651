package cairn.mapfile.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Encodes PNG pictures from {@code 0xAARRGGBB} pixels.
 *
 * <p>Compression is most of what a map picture costs, and the libraries do it on one thread, over four bytes a pixel.
 * Here a small picture takes one byte a pixel where its colours allow, and a large one is compressed in {@linkplain
 * PngStrip strips}, on many threads. Rows are not filtered: flat runs of few colours pack better as they are.
 */
public final class Png {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final byte INDEXED = 3;
    static final byte TRUE_COLOR = 6;

    private Png() {}

    /** A whole file, with the comment as plain text right after its header. */
    public static byte[] encode(int width, int[] pixels, String comment) {
        int height = pixels.length / width;
        ColorTable table = new ColorTable();
        Optional<byte[]> indexed = table.indexRows(width, pixels);
        if (indexed.isPresent()) {
            return Bytes.concat(
                    opening(width, height, INDEXED, comment),
                    chunk("PLTE", table.rgb()),
                    chunk("tRNS", table.alpha()),
                    chunk("IDAT", zlib(indexed.get())),
                    end());
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        PngStream png = new PngStream(file::writeBytes, width, height, comment);
        png.append(PngStrip.of(width, pixels));
        png.finish();
        return file.toByteArray();
    }

    static byte[] opening(int width, int height, byte colorType, String comment) {
        ByteBuffer fields = ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(height)
                .put((byte) Byte.SIZE)
                .put(colorType);
        return Bytes.concat(
                Longs.toByteArray(SIGNATURE),
                chunk("IHDR", fields.array()),
                chunk("tEXt", ("Comment\0" + comment).getBytes(ISO_8859_1)));
    }

    static byte[] end() {
        return chunk("IEND", new byte[0]);
    }

    static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length);
        chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) crc.getValue()).array();
    }

    private static byte[] zlib(byte[] data) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(data);
            deflater.finish();
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            byte[] buffer = new byte[1 << 16];
            while (!deflater.finished()) {
                packed.write(buffer, 0, deflater.deflate(buffer));
            }
            return packed.toByteArray();
        } finally {
            deflater.end();
        }
    }
}
