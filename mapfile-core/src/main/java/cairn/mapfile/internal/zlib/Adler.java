package cairn.mapfile.internal.zlib;

import com.google.common.primitives.Ints;
import java.util.zip.Adler32;
import java.util.zip.Checksum;

/** The Adler-32 of some bytes, which are summed from 1. Unlike the runtime's, two of them can be joined. */
record Adler(int sum, int sumOfSums, long length) {
    static final Adler NONE = new Adler(1, 0, 0);

    private static final int MODULUS = 65521;

    static Adler of(byte[] bytes, int length) {
        Checksum checksum = new Adler32();
        checksum.update(bytes, 0, length);
        return new Adler((int) checksum.getValue() & 0xffff, (int) (checksum.getValue() >>> 16), length);
    }

    Adler then(Adler next) {
        long carried = sum + MODULUS - 1L;
        return new Adler(
                (int) ((carried + next.sum) % MODULUS),
                (int) ((sumOfSums + carried * (next.length % MODULUS) + next.sumOfSums) % MODULUS),
                length + next.length);
    }

    /** As a zlib stream ends with it. */
    byte[] toBytes() {
        return Ints.toByteArray(sumOfSums << 16 | sum);
    }
}
