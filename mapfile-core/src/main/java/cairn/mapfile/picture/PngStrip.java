package cairn.mapfile.picture;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Whole rows of a true-colour PNG, compressed with no regard to the rows above. Each strip ends on a byte boundary, so
 * strips made on different threads can be laid end to end as one zlib stream.
 */
final class PngStrip {
    final byte[] chunk;

    /** The Adler-32 of the rows before compression, and their length. */
    final int checksum;

    final long rawLength;

    private PngStrip(byte[] chunk, int checksum, long rawLength) {
        this.chunk = chunk;
        this.checksum = checksum;
        this.rawLength = rawLength;
    }

    static PngStrip of(int width, int[] pixels) {
        ByteBuffer row = ByteBuffer.allocate(Png.rowBytes(width));
        Adler32 checksum = new Adler32();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            for (int start = 0; start < pixels.length; start += width) {
                Png.putRow(pixels, start, width, row, 0);
                checksum.update(row.array());
                deflater.setInput(row.array());
                int flush = start + width < pixels.length ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH;
                int length;
                do {
                    length = deflater.deflate(buffer, 0, buffer.length, flush);
                    packed.write(buffer, 0, length);
                } while (length == buffer.length || !deflater.needsInput());
            }
        } finally {
            deflater.end();
        }
        long rawLength = (long) row.capacity() * (pixels.length / width);
        return new PngStrip(Png.chunk("IDAT", packed.toByteArray()), (int) checksum.getValue(), rawLength);
    }
}
