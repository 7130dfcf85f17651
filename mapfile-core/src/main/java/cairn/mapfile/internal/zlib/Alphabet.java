package cairn.mapfile.internal.zlib;

import com.google.common.primitives.ImmutableIntArray;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The symbols of a deflate block, as far as is needed to step over them. A <em>step</em> holds the bits that a symbol
 * takes in its low byte, and its alphabet's note on the symbol in the high one.
 */
enum Alphabet {
    /** The note is the symbol. */
    CODE_LENGTHS(19, symbol -> symbol << 8),

    /** The note is 0 on a literal, negative on the end of the block, and {@link #BITS} where a distance follows. */
    LITERALS(288, Alphabet::literalStep),

    DISTANCES(32, symbol -> Math.max(0, symbol / 2 - 1));

    static final int BITS = 0x3f;

    private static final int END_OF_BLOCK = 256;
    private static final int LONGEST_CODE = 15;

    /** Each symbol's step, less the length of its code. */
    private final ImmutableIntArray steps;

    Alphabet(int size, IntUnaryOperator step) {
        steps = ImmutableIntArray.copyOf(IntStream.range(0, size).map(step));
    }

    private static int literalStep(int symbol) {
        if (symbol <= END_OF_BLOCK) {
            return symbol == END_OF_BLOCK ? Short.MIN_VALUE : 0;
        }
        return BITS << 8 | (symbol < 265 || symbol >= 285 ? 0 : (symbol - 261) / 4);
    }

    /** The step that any next bits of a stream begin, under the Huffman code with these lengths. Its size is a power of two. */
    short[] table(byte[] lengths, int from, int to) {
        // Codes are dealt out by length, then by symbol. These lists hold each symbol plus one.
        int[] firstOfLength = new int[LONGEST_CODE + 1];
        int[] nextOfLength = new int[to - from + 1];
        int longest = 0;
        for (int symbol = to - from; symbol > 0; symbol--) {
            int length = lengths[from + symbol - 1];
            nextOfLength[symbol] = firstOfLength[length];
            firstOfLength[length] = symbol;
            longest = Math.max(longest, length);
        }
        short[] table = new short[1 << longest];
        for (int length = 1, code = 0; length <= longest; length++, code <<= 1) {
            int filled = 1 << (length - 1);
            System.arraycopy(table, 0, table, filled, filled);
            for (int symbol = firstOfLength[length]; symbol > 0; symbol = nextOfLength[symbol]) {
                table[Integer.reverse(code++) >>> (Integer.SIZE - length)] = (short) (steps.get(symbol - 1) + length);
            }
        }
        return table;
    }
}
