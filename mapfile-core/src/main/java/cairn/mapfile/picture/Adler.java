package cairn.mapfile.picture;

import java.util.zip.Adler32;

/** The Adler-32 of some bytes, which are summed from 1. Unlike the runtime's, two of them can be joined. */
record Adler(int sum, int sumOfSums, long length) {
    static final Adler NONE = ofZeros(0);

    private static final int MODULUS = 65521;

    static Adler of(Adler32 checksum, long length) {
        return new Adler((int) checksum.getValue() & 0xffff, (int) (checksum.getValue() >>> 16), length);
    }

    static Adler ofZeros(long length) {
        return new Adler(1, (int) (length % MODULUS), length);
    }

    Adler then(Adler next) {
        long carried = sum + MODULUS - 1L;
        return new Adler(
                (int) ((carried + next.sum) % MODULUS),
                (int) ((sumOfSums + carried * (next.length % MODULUS) + next.sumOfSums) % MODULUS),
                length + next.length);
    }
}
