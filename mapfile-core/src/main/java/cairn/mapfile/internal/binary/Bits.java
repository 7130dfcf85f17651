package cairn.mapfile.internal.binary;

/** Moves bits between every position and every second one. */
public final class Bits {
    private Bits() {}

    /** Puts the bits at the even positions. */
    public static long spread(int value) {
        long bits = Integer.toUnsignedLong(value);
        bits = (bits | bits << 16) & 0x0000ffff0000ffffL;
        bits = (bits | bits << 8) & 0x00ff00ff00ff00ffL;
        bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fL;
        bits = (bits | bits << 2) & 0x3333333333333333L;
        return (bits | bits << 1) & 0x5555555555555555L;
    }

    /** Takes the bits at the even positions. */
    public static int gather(long spaced) {
        long bits = spaced & 0x5555555555555555L;
        bits = (bits | bits >>> 1) & 0x3333333333333333L;
        bits = (bits | bits >>> 2) & 0x0f0f0f0f0f0f0f0fL;
        bits = (bits | bits >>> 4) & 0x00ff00ff00ff00ffL;
        bits = (bits | bits >>> 8) & 0x0000ffff0000ffffL;
        return (int) (bits | bits >>> 16);
    }
}
