package cairn.mapfile.grid;

import static cairn.mapfile.internal.binary.Bits.gather;

import java.util.Arrays;

/** Bulk work on masks of a bit for each sample, in runs of half a row. A mask may leave off its trailing zero bytes. */
final class Masks {
    static final int RUN = Grid.SIDE / 2;
    static final long WHOLE_RUN = (1L << RUN) - 1;

    /** Two runs, one above the other, seen as blocks of two by two. Each answer has a bit for each block. */
    record Blocks(long top, long bottom) {
        static Blocks at(byte[] mask, int index) {
            return new Blocks(run(mask, index), run(mask, index + Grid.SIDE));
        }

        int any() {
            return gather(oneOrMore());
        }

        int all() {
            long both = top & bottom;
            return gather(both & both >>> 1);
        }

        /** Where these cover at least half of the samples that count, and one at least. */
        int coverHalfOf(Blocks ignored) {
            // Most runs are empty or full: provinces cover whole grids, and claims only a few rows.
            if ((top | bottom) == 0) {
                return 0;
            }
            if ((top & bottom) == WHOLE_RUN && (ignored.top | ignored.bottom) == 0) {
                return (1 << (RUN / 2)) - 1;
            }
            Blocks covered = new Blocks(top & ~ignored.top, bottom & ~ignored.bottom);
            Blocks bare = new Blocks(~(top | ignored.top), ~(bottom | ignored.bottom));
            return gather(covered.twoOrMore() | (covered.oneOrMore() & ~bare.twoOrMore()));
        }

        private long oneOrMore() {
            long either = top | bottom;
            return either | either >>> 1;
        }

        private long twoOrMore() {
            long both = top & bottom;
            long either = top | bottom;
            return both | both >>> 1 | (either & either >>> 1);
        }
    }

    private Masks() {}

    static boolean isSet(byte[] mask, int index) {
        return index >> 3 < mask.length && (mask[index >> 3] >> (index & 7) & 1) != 0;
    }

    static long run(byte[] mask, int index) {
        int first = index >> 3;
        long bits = 0;
        if (first + Long.BYTES <= mask.length) {
            bits = (long) Samples.WORDS.get(mask, first);
        } else {
            for (int at = mask.length - 1; at >= first; at--) {
                bits = bits << Byte.SIZE | (mask[at] & 0xff);
            }
        }
        return bits >>> (index & 7) & WHOLE_RUN;
    }

    /** Sets the bits of up to a run. */
    static void set(byte[] mask, int index, long bits) {
        int at = index >> 3;
        for (long rest = bits << (index & 7); rest != 0; rest >>>= Byte.SIZE) {
            mask[at++] |= (byte) rest;
        }
    }

    static byte[] trimmed(byte[] mask) {
        int length = mask.length;
        while (length > 0 && mask[length - 1] == 0) {
            length--;
        }
        return Arrays.copyOf(mask, length);
    }
}
