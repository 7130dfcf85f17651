package cairn.mapfile.picture;

import com.google.common.collect.ImmutableList;
import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Deflates bytes that may be mostly zeros, as the picture of a trail is. A long run of them costs next to nothing, since
 * blocks that were compressed beforehand are spliced in for it.
 */
final class SparseDeflater implements AutoCloseable {
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    private record Blank(int length, byte[] blocks) {}

    private static final int SHORTEST_BLANK = 1 << 10;
    private static final ImmutableList<Blank> LONGEST_FIRST = IntStream.of(64, 32, 16, 8, 4, 2, 1)
            .mapToObj(times -> blank(times * SHORTEST_BLANK))
            .collect(ImmutableList.toImmutableList());

    private final Deflater deflater;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final byte[] buffer = new byte[1 << 16];
    private final byte[] zeros;
    private final Adler32 sinceSplice = new Adler32();
    private long lengthSinceSplice;
    private Adler untilSplice = Adler.NONE;
    private long zerosOwed;

    /** Runs of zeros shorter than {@code shortestSplice} are compressed with the rest. */
    SparseDeflater(int level, int shortestSplice) {
        zeros = new byte[Math.max(shortestSplice, SHORTEST_BLANK)];
        deflater = new Deflater(level, /* nowrap= */ true);
    }

    private static Blank blank(int length) {
        try (SparseDeflater once = new SparseDeflater(Deflater.DEFAULT_COMPRESSION, 0)) {
            once.write(new byte[length], length);
            return new Blank(length, once.finish());
        }
    }

    void writeZeros(long count) {
        zerosOwed += count;
    }

    void write(byte[] bytes, int length) {
        settleZeros();
        deflate(bytes, length, Deflater.NO_FLUSH);
    }

    /** Whole blocks, none of them marked as the last, so that more can follow. */
    byte[] finish() {
        settleZeros();
        deflate(zeros, 0, Deflater.SYNC_FLUSH);
        return out.toByteArray();
    }

    /** Of all that was written, once it is finished. */
    Adler checksum() {
        return untilSplice.then(Adler.of(sinceSplice, lengthSinceSplice));
    }

    private void settleZeros() {
        if (zerosOwed >= zeros.length) {
            splice();
        }
        if (zerosOwed > 0) {
            deflate(zeros, (int) zerosOwed, Deflater.NO_FLUSH);
            zerosOwed = 0;
        }
    }

    private void splice() {
        // After a full flush zlib refers to nothing earlier, so it need not know what comes between.
        deflate(zeros, 0, Deflater.FULL_FLUSH);
        long owed = zerosOwed;
        for (Blank blank : LONGEST_FIRST) {
            for (; zerosOwed >= blank.length(); zerosOwed -= blank.length()) {
                out.writeBytes(blank.blocks());
            }
        }
        untilSplice = checksum().then(Adler.ofZeros(owed - zerosOwed));
        sinceSplice.reset();
        lengthSinceSplice = 0;
    }

    private void deflate(byte[] bytes, int length, int flush) {
        sinceSplice.update(bytes, 0, length);
        lengthSinceSplice += length;
        deflater.setInput(bytes, 0, length);
        int packed;
        do {
            packed = deflater.deflate(buffer, 0, buffer.length, flush);
            out.write(buffer, 0, packed);
        } while (packed == buffer.length || !deflater.needsInput());
    }

    @Override
    public void close() {
        deflater.end();
    }
}
