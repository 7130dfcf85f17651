package cairn.tools.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.client.FileKind;
import cairn.mapfile.internal.paint.IndexedPicture;
import cairn.mapfile.internal.zlib.Compressor;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Encodes PNG pictures from {@code 0xAARRGGBB} pixels.
 *
 * <p>Compression is most of what a map picture costs, and the libraries do it on one thread, over four bytes a pixel.
 * Here a small picture takes a byte a pixel or less where its colours allow, and a large one is compressed in {@linkplain
 * PngStrip strips}, on many threads. Rows are not filtered: flat runs of few colours pack better as they are.
 */
public final class Png {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final byte INDEXED = 3;
    static final byte TRUE_COLOR = 6;
    /** Each row opens with the number of its filter, and 0 is none. */
    static final int FILTER_BYTES = 1;

    static final int COMPRESSION_LEVEL = 1;

    private Png() {}

    /**
     * A whole file, with the comment as plain text right after its header. Of more than 255 colours, the rarest may
     * shift by a shade.
     */
    public static byte[] encode(IndexedPicture picture, String comment) {
        ColorTable table = new ColorTable(picture);
        Optional<byte[]> indexed = table.indexRows();
        if (indexed.isPresent()) {
            return Bytes.concat(
                    opening(picture.width(), picture.height(), INDEXED, table.bitDepth(), comment),
                    chunk("PLTE", table.rgb()),
                    chunk("tRNS", table.alpha()),
                    chunk("IDAT", zlib(indexed.get())),
                    end());
        }
        return encodeTrueColor(picture.width(), picture.pixels(), comment);
    }

    /** A whole file in which every colour is exact. */
    public static byte[] encodeTrueColor(int width, int[] pixels, String comment) {
        int height = pixels.length / width;
        int rowBytes = FILTER_BYTES + Integer.BYTES * width;
        byte[] rows = new byte[height * rowBytes];
        for (int y = 0; y < height; y++) {
            putPixels(pixels, y * width, width, ByteBuffer.wrap(rows), y * rowBytes + FILTER_BYTES);
        }
        return Bytes.concat(opening(width, height, TRUE_COLOR, Byte.SIZE, comment), chunk("IDAT", zlib(rows)), end());
    }

    static void putPixels(int[] pixels, int from, int count, ByteBuffer rows, int to) {
        for (int x = 0; x < count; x++) {
            rows.putInt(to + Integer.BYTES * x, Integer.rotateLeft(pixels[from + x], Byte.SIZE));
        }
    }

    /** Throws {@link MapException} if writing a picture there would lose a file that is not a PNG. */
    public static void refuseToReplaceAnotherKind(Path file) {
        if (FileKind.isDatabaseInUse(file) || wouldReplaceAnotherKind(file)) {
            throw new MapException("will not overwrite " + file + ", which is not a PNG picture");
        }
    }

    private static boolean wouldReplaceAnotherKind(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(Long.BYTES);
            return start.length > 0 && !Arrays.equals(start, Longs.toByteArray(SIGNATURE));
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    static byte[] opening(int width, int height, byte colorType, int bitDepth, String comment) {
        ByteBuffer fields = ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(height)
                .put((byte) bitDepth)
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
        try (Compressor compressor = new Compressor(COMPRESSION_LEVEL)) {
            return compressor.stream(data);
        }
    }
}
