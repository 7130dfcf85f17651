package cairn.mapfile.internal.zlib;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.internal.binary.LittleEndian;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Lets more follow a finished deflate stream (RFC 1951), which libdeflate has no call for. Blocks carry no length, so the
 * last one is found by stepping over every code before it. It takes a compressor's own output, and no other.
 */
final class LastBlock {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int STORED = 0;
    private static final int FIXED_CODES = 1;
    private static final int FIXED_LITERALS = 288;
    private static final int[] ORDER_OF_LENGTHS = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    private final byte[] bytes;

    /** In bits. */
    private int position;

    private LastBlock(byte[] stream) {
        bytes = Arrays.copyOf(stream, stream.length + Long.BYTES);
    }

    /** Unmarks the last block, and adds an empty stored one, which ends on a byte boundary. */
    static byte[] reopen(byte[] stream) {
        LastBlock walk = new LastBlock(stream);
        int start;
        do {
            start = walk.position;
        } while (!walk.skipBlock());
        checkState(walk.bytesBegun() == stream.length, "the last block does not end the stream");
        walk.bytes[start / 8] ^= (byte) (1 << (start % 8));
        return walk.withEmptyStoredBlock();
    }

    /** Three zero bits, zeros up to the next byte, then a length of zero and its complement. */
    private byte[] withEmptyStoredBlock() {
        bytes[position / 8] &= (byte) ((1 << (position % 8)) - 1);
        position += 3;
        LittleEndian.putI32(bytes, bytesBegun(), 0xffff0000);
        return Arrays.copyOf(bytes, bytesBegun() + Integer.BYTES);
    }

    /** Whether it was the last. */
    private boolean skipBlock() {
        boolean isLast = take(1) == 1;
        int type = take(2);
        if (type == STORED) {
            position = 8 * bytesBegun();
            int length = take(16);
            position += 16 + 8 * length;
        } else if (type == FIXED_CODES) {
            skipSymbols(fixedLengths(), FIXED_LITERALS);
        } else {
            int literals = 257 + take(5);
            skipSymbols(readLengths(literals + 1 + take(5)), literals);
        }
        return isLast;
    }

    private static byte[] fixedLengths() {
        byte[] lengths = new byte[FIXED_LITERALS + 32];
        Arrays.fill(lengths, (byte) 8);
        Arrays.fill(lengths, 144, 256, (byte) 9);
        Arrays.fill(lengths, 256, 280, (byte) 7);
        Arrays.fill(lengths, FIXED_LITERALS, lengths.length, (byte) 5);
        return lengths;
    }

    private byte[] readLengths(int count) {
        byte[] lengthsOfLengths = new byte[ORDER_OF_LENGTHS.length];
        for (int i = 0, given = 4 + take(4); i < given; i++) {
            lengthsOfLengths[ORDER_OF_LENGTHS[i]] = (byte) take(3);
        }
        short[] steps = Alphabet.CODE_LENGTHS.table(lengthsOfLengths, 0, lengthsOfLengths.length);
        byte[] lengths = new byte[count];
        for (int next = 0; next < count; ) {
            int step = steps[(int) peek(position) & (steps.length - 1)];
            position += step & Alphabet.BITS;
            switch (step >> 8) {
                case 16 -> {
                    int end = next + 3 + take(2);
                    Arrays.fill(lengths, next, end, lengths[next - 1]);
                    next = end;
                }
                case 17 -> next += 3 + take(3);
                case 18 -> next += 11 + take(7);
                default -> lengths[next++] = (byte) (step >> 8);
            }
        }
        return lengths;
    }

    /** With no branch between literals and matches, since none could be predicted. */
    private void skipSymbols(byte[] lengths, int literalCount) {
        short[] literals = Alphabet.LITERALS.table(lengths, 0, literalCount);
        short[] distances = Alphabet.DISTANCES.table(lengths, literalCount, lengths.length);
        int at = position;
        int step;
        do {
            long bits = peek(at);
            step = literals[(int) bits & (literals.length - 1)];
            // A shift takes only the low six bits of its count, which are the step's bits.
            int distance = distances[(int) (bits >>> step) & (distances.length - 1)];
            at += (step & Alphabet.BITS) + (distance & (step >> 8));
        } while (step >= 0);
        position = at;
    }

    private int take(int count) {
        position += count;
        return (int) peek(position - count) & ((1 << count) - 1);
    }

    /** At least 57 bits. */
    private long peek(int at) {
        return (long) WORDS.get(bytes, at >>> 3) >>> (at & 7);
    }

    private int bytesBegun() {
        return (position + 7) / 8;
    }
}
