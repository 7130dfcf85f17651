package cairn.mapfile.internal.binary;

/** Little-endian numbers at a position in an array. */
public final class LittleEndian {
    private LittleEndian() {}

    public static int i32(byte[] bytes, int at) {
        return (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8 | (bytes[at + 2] & 0xff) << 16 | bytes[at + 3] << 24;
    }

    public static long i64(byte[] bytes, int at) {
        return (i32(bytes, at) & 0xffffffffL) | (long) i32(bytes, at + Integer.BYTES) << Integer.SIZE;
    }

    public static void putI32(byte[] bytes, int at, int value) {
        bytes[at] = (byte) value;
        bytes[at + 1] = (byte) (value >> 8);
        bytes[at + 2] = (byte) (value >> 16);
        bytes[at + 3] = (byte) (value >> 24);
    }

    public static void putI64(byte[] bytes, int at, long value) {
        putI32(bytes, at, (int) value);
        putI32(bytes, at + Integer.BYTES, (int) (value >> Integer.SIZE));
    }
}
