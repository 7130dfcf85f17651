package cairn.mapfile.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.DamagedRecordException;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * The checksum that ends every record. It covers the record's name too, so that a store which answers with another
 * record's bytes is found out.
 *
 * <p>Two kinds of record leave the name out. The head does, so that every version of Cairn can read its format number.
 * So do grids that format 1 wrote, which the fingerprint in their row vouches for.
 */
public final class Seal {
    /** The first byte of a zstd frame, and so of a format 1 grid. */
    static final byte ZSTD_FRAME = 0x28;

    private Seal() {}

    /** Puts a record in a batch, sealed. */
    public static void put(Batch batch, String name, byte[] bytes) {
        batch.put(name, close(name, bytes));
    }

    /** The bytes followed by their checksum. */
    public static byte[] close(String name, byte[] bytes) {
        int checksum = checksum(covered(name, bytes), bytes, bytes.length);
        return new ByteWriter(bytes.length + Integer.BYTES)
                .bytes(bytes)
                .i32(checksum)
                .array();
    }

    /** Reverses {@link #close}. */
    public static byte[] open(String name, byte[] stored) {
        return open(name, covered(name, stored), stored);
    }

    /** For the records of format 1, whose checksums cover no name. */
    public static byte[] openUnnamed(String name, byte[] stored) {
        return open(name, "", stored);
    }

    /** Whether the record passes its checksum, as today's format or format 1 reckons that. */
    public static boolean isWhole(String name, byte[] stored) {
        return passes(name, stored) || passes("", stored);
    }

    private static byte[] open(String name, String covered, byte[] stored) {
        if (!passes(covered, stored)) {
            throw new DamagedRecordException(name, "fails its checksum");
        }
        return Arrays.copyOf(stored, stored.length - Integer.BYTES);
    }

    private static boolean passes(String covered, byte[] stored) {
        int length = stored.length - Integer.BYTES;
        return length > 0 && new ByteReader(stored, length, Integer.BYTES).i32() == checksum(covered, stored, length);
    }

    private static String covered(String name, byte[] bytes) {
        boolean formatOneGrid = name.startsWith(RecordStore.GRID_PREFIX) && bytes.length > 0 && bytes[0] == ZSTD_FRAME;
        return formatOneGrid || name.equals(RecordStore.HEAD) ? "" : name;
    }

    private static int checksum(String name, byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(name.getBytes(UTF_8));
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
