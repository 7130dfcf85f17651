package cairn.mapfile.internal.zlib;

import cairn.mapfile.internal.binary.ByteWriter;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Makes one piece of bytes that may be mostly zeros, as the picture of a trail is. A long run of them costs next to
 * nothing, since pieces that were compressed beforehand are spliced in for it. Not thread-safe.
 */
public final class SparseDeflater implements AutoCloseable {
    private static final int MAX_WAITING_BYTES = 512 << 10;
    private static final int SHORTEST_BLANK = 1 << 10;
    private static final ImmutableList<Piece> LONGEST_BLANK_FIRST = blanks();

    private final Compressor compressor;
    private final int shortestSplice;
    private final ByteWriter waiting = new ByteWriter();
    private final ByteWriter blocks = new ByteWriter();
    private Adler checksum = Adler.NONE;
    private long zerosOwed;

    /** Runs of zeros shorter than {@code shortestSplice} are compressed with the rest. */
    public SparseDeflater(int level, int shortestSplice) {
        this.shortestSplice = shortestSplice;
        compressor = new Compressor(level);
    }

    private static ImmutableList<Piece> blanks() {
        try (Compressor compressor = new Compressor(6)) {
            return IntStream.of(64, 32, 16, 8, 4, 2, 1)
                    .map(times -> times * SHORTEST_BLANK)
                    .mapToObj(length -> compressor.piece(new byte[length], length))
                    .collect(ImmutableList.toImmutableList());
        }
    }

    public void writeZeros(long count) {
        zerosOwed += count;
    }

    public void write(byte[] bytes, int length) {
        settleZeros();
        if (waiting.bytes(bytes, 0, length).size() >= MAX_WAITING_BYTES) {
            compressWaiting();
        }
    }

    public Piece finish() {
        settleZeros();
        compressWaiting();
        return new Piece(blocks.toByteArray(), checksum);
    }

    private void settleZeros() {
        if (zerosOwed >= shortestSplice) {
            compressWaiting();
            for (Piece blank : LONGEST_BLANK_FIRST) {
                for (long length = blank.checksum.length(); zerosOwed >= length; zerosOwed -= length) {
                    append(blank);
                }
            }
        }
        int start = waiting.reserve((int) zerosOwed);
        Arrays.fill(waiting.array(), start, waiting.size(), (byte) 0);
        zerosOwed = 0;
    }

    private void compressWaiting() {
        if (waiting.size() > 0) {
            append(compressor.piece(waiting.array(), waiting.size()));
            waiting.clear();
        }
    }

    private void append(Piece piece) {
        blocks.bytes(piece.blocks);
        checksum = checksum.then(piece.checksum);
    }

    @Override
    public void close() {
        compressor.close();
    }
}
