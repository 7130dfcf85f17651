package cairn.mapfile.internal.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A cursor over little-endian bytes. Reading past the end throws {@link MapException}. Not thread-safe. */
public final class ByteReader {
    private final byte[] bytes;
    private final int end;
    private int position;

    public ByteReader(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteReader(byte[] bytes, int offset, int length) {
        this.bytes = bytes;
        position = offset;
        end = offset + length;
    }

    public int remaining() {
        return end - position;
    }

    public boolean hasRemaining() {
        return position < end;
    }

    public int u8() {
        return i8() & 0xff;
    }

    public int i8() {
        return bytes[advance(Byte.BYTES)];
    }

    public int u16() {
        return i16() & 0xffff;
    }

    public int i16() {
        int at = advance(Short.BYTES);
        return bytes[at + 1] << 8 | (bytes[at] & 0xff);
    }

    public int i32() {
        return LittleEndian.i32(bytes, advance(Integer.BYTES));
    }

    public long u32() {
        return Integer.toUnsignedLong(i32());
    }

    public long i64() {
        return LittleEndian.i64(bytes, advance(Long.BYTES));
    }

    /** An IEEE 754 half-precision float. */
    public double f16() {
        return TtoReader.smallFloat(u16(), 5, 10).asDouble();
    }

    public float f32() {
        return Float.intBitsToFloat(i32());
    }

    public double f64() {
        return Double.longBitsToDouble(i64());
    }

    /** Four bytes of red, green, blue and alpha, as {@code 0xRRGGBBAA}. */
    public int rgba() {
        return Integer.reverseBytes(i32());
    }

    /** UTF-8 up to a zero byte. */
    public String str() {
        int length = 0;
        while (position + length < end && bytes[position + length] != 0) {
            length++;
        }
        return new String(bytes, advance(length + 1), length, UTF_8);
    }

    /** Checks the length before allocating, so that a damaged one cannot exhaust memory. */
    public byte[] bytes(int length) {
        int start = advance(length);
        return Arrays.copyOfRange(bytes, start, start + length);
    }

    public byte[] rest() {
        return bytes(remaining());
    }

    /** The next bytes as a reader of their own, without copying them. */
    public ByteReader slice(int length) {
        return new ByteReader(bytes, advance(length), length);
    }

    public void skip(int length) {
        advance(length);
    }

    /** The next bytes as a little-endian buffer, without copying them. */
    public ByteBuffer view(int length) {
        return ByteBuffer.wrap(bytes, advance(length), length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Skips bytes, and returns the position of the first. */
    @CanIgnoreReturnValue
    private int advance(int length) {
        if (length < 0 || length > end - position) {
            throw new MapException(length < 0 ? "a length is negative" : "the data ends too early");
        }
        position += length;
        return position - length;
    }
}
