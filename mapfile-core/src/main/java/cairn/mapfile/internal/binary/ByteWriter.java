package cairn.mapfile.internal.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing buffer of little-endian bytes. Not thread-safe. */
public final class ByteWriter {
    private byte[] bytes;
    private int size;

    public ByteWriter() {
        this(64);
    }

    public ByteWriter(int expectedSize) {
        bytes = new byte[expectedSize];
    }

    public int size() {
        return size;
    }

    /** Writes the low byte, so it serves signed values too. */
    @CanIgnoreReturnValue
    public ByteWriter u8(int value) {
        int at = reserve(Byte.BYTES);
        bytes[at] = (byte) value;
        return this;
    }

    /** Writes the low two bytes, so it serves signed values too. */
    @CanIgnoreReturnValue
    public ByteWriter u16(int value) {
        return u8(value).u8(value >> 8);
    }

    @CanIgnoreReturnValue
    public ByteWriter i32(int value) {
        int at = reserve(Integer.BYTES);
        LittleEndian.putI32(bytes, at, value);
        return this;
    }

    @CanIgnoreReturnValue
    public ByteWriter i64(long value) {
        int at = reserve(Long.BYTES);
        LittleEndian.putI64(bytes, at, value);
        return this;
    }

    @CanIgnoreReturnValue
    public ByteWriter f32(float value) {
        return i32(Float.floatToRawIntBits(value));
    }

    @CanIgnoreReturnValue
    public ByteWriter f64(double value) {
        return i64(Double.doubleToRawLongBits(value));
    }

    /** Writes {@code 0xRRGGBBAA} as four bytes, red first. */
    @CanIgnoreReturnValue
    public ByteWriter rgba(int colour) {
        return i32(Integer.reverseBytes(colour));
    }

    /** UTF-8 and a zero byte. Text that holds a zero is refused: its tail would be read as the next field. */
    @CanIgnoreReturnValue
    public ByteWriter str(String text) {
        if (text.indexOf(0) >= 0) {
            throw new MapException("text cannot hold the zero character");
        }
        return bytes(text.getBytes(UTF_8)).u8(0);
    }

    @CanIgnoreReturnValue
    public ByteWriter bytes(byte[] more) {
        return bytes(more, 0, more.length);
    }

    @CanIgnoreReturnValue
    public ByteWriter bytes(byte[] more, int offset, int length) {
        int at = reserve(length);
        System.arraycopy(more, offset, bytes, at, length);
        return this;
    }

    /** Writes what remains of the buffer, and leaves its position alone. */
    @CanIgnoreReturnValue
    public ByteWriter buffer(ByteBuffer more) {
        int at = reserve(more.remaining());
        more.get(more.position(), bytes, at, more.remaining());
        return this;
    }

    /** Makes room for bytes that the caller will put in {@link #array}, and gives the position of the first. */
    public int reserve(int length) {
        if (length > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + length));
        }
        size += length;
        return size - length;
    }

    /** The buffer itself, filled up to {@link #size}. The next write may replace it. */
    public byte[] array() {
        return bytes;
    }

    public void clear() {
        size = 0;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size());
    }
}
