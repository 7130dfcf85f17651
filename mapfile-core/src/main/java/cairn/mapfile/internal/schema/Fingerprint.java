package cairn.mapfile.internal.schema;

import cairn.mapfile.internal.binary.ByteWriter;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** The 64-bit checksum that identifies a grid's content, a marker or a name. */
public final class Fingerprint {
    private Fingerprint() {}

    public static long of(ByteWriter bytes) {
        return of(bytes.array(), bytes.size());
    }

    /** CRC-32 and CRC-32C, which processors compute in hardware. Their polynomials differ, so they are independent. */
    public static long of(byte[] bytes, int length) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(bytes, 0, length);
        low.update(bytes, 0, length);
        return high.getValue() << Integer.SIZE | low.getValue();
    }

    public static long of(String text) {
        return of(new ByteWriter().str(text));
    }

    /** SplitMix64's finaliser. It spreads every bit over all the others, so that sums of related values do not coincide. */
    public static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
        return mixed ^ mixed >>> 31;
    }
}
