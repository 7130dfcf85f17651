package cairn.mapfile.internal.schema;

import cairn.mapfile.internal.binary.ByteWriter;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** The 64-bit checksum that identifies a grid's content, a marker or a name. */
public final class Fingerprint {
    private Fingerprint() {}

    /** CRC-32 and CRC-32C, which processors compute in hardware. Their polynomials differ, so they are independent. */
    public static long of(ByteWriter bytes) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(bytes.array(), 0, bytes.size());
        low.update(bytes.array(), 0, bytes.size());
        return high.getValue() << Integer.SIZE | low.getValue();
    }
}
