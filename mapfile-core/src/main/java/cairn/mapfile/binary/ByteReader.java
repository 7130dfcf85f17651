package cairn.mapfile.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A cursor over little-endian bytes. Reading past the end throws {@link MapException}. Not thread-safe. */
public final class ByteReader {
    private final ByteBuffer buffer;

    public ByteReader(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteReader(byte[] bytes, int offset, int length) {
        buffer = ByteBuffer.wrap(bytes, offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    public int remaining() {
        return buffer.remaining();
    }

    public boolean hasRemaining() {
        return buffer.hasRemaining();
    }

    public int u8() {
        return i8() & 0xff;
    }

    public int i8() {
        return require(Byte.BYTES).get();
    }

    public int u16() {
        return i16() & 0xffff;
    }

    public int i16() {
        return require(Short.BYTES).getShort();
    }

    public int i32() {
        return require(Integer.BYTES).getInt();
    }

    public long u32() {
        return Integer.toUnsignedLong(i32());
    }

    public long i64() {
        return require(Long.BYTES).getLong();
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
        int start = buffer.position();
        int length = 0;
        while (i8() != 0) {
            length++;
        }
        return new String(buffer.array(), start, length, UTF_8);
    }

    /** Checks the length before allocating, so that a damaged one cannot exhaust memory. */
    public byte[] bytes(int length) {
        int start = advance(length);
        return Arrays.copyOfRange(buffer.array(), start, start + length);
    }

    public byte[] rest() {
        return bytes(remaining());
    }

    /** The next bytes as a reader of their own, without copying them. */
    public ByteReader slice(int length) {
        return new ByteReader(buffer.array(), advance(length), length);
    }

    public void skip(int length) {
        advance(length);
    }

    /** What is being read, for bulk work on bytes that {@link #advance} has passed. */
    public byte[] array() {
        return buffer.array();
    }

    /** Skips bytes, and gives the position of the first in {@link #array}. */
    @CanIgnoreReturnValue
    public int advance(int length) {
        int start = require(length).position();
        buffer.position(start + length);
        return start;
    }

    private ByteBuffer require(int length) {
        if (length < 0 || length > buffer.remaining()) {
            throw new MapException(length < 0 ? "a length is negative" : "the data ends too early");
        }
        return buffer;
    }
}
