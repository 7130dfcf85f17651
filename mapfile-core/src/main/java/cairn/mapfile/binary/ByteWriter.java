package cairn.mapfile.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing buffer of little-endian bytes. Not thread-safe. */
public final class ByteWriter {
    private ByteBuffer buffer;

    public ByteWriter() {
        this(64);
    }

    public ByteWriter(int expectedSize) {
        buffer = ByteBuffer.allocate(expectedSize).order(ByteOrder.LITTLE_ENDIAN);
    }

    public int size() {
        return buffer.position();
    }

    /** Writes the low byte, so it serves signed values too. */
    @CanIgnoreReturnValue
    public ByteWriter u8(int value) {
        room(Byte.BYTES).put((byte) value);
        return this;
    }

    /** Writes the low two bytes, so it serves signed values too. */
    @CanIgnoreReturnValue
    public ByteWriter u16(int value) {
        room(Short.BYTES).putShort((short) value);
        return this;
    }

    @CanIgnoreReturnValue
    public ByteWriter i32(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    @CanIgnoreReturnValue
    public ByteWriter i64(long value) {
        room(Long.BYTES).putLong(value);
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
    public ByteWriter bytes(byte[] bytes) {
        return bytes(bytes, 0, bytes.length);
    }

    @CanIgnoreReturnValue
    public ByteWriter bytes(byte[] bytes, int offset, int length) {
        room(length).put(bytes, offset, length);
        return this;
    }

    /** Makes room for bytes that the caller will put in {@link #array}, and gives the position of the first. */
    public int reserve(int length) {
        int start = room(length).position();
        buffer.position(start + length);
        return start;
    }

    /** The buffer itself, filled up to {@link #size}. The next write may replace it. */
    public byte[] array() {
        return buffer.array();
    }

    public void clear() {
        buffer.clear();
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer.array(), size());
    }

    private ByteBuffer room(int length) {
        if (length > buffer.remaining()) {
            int capacity = Math.max(2 * buffer.capacity(), size() + length);
            buffer =
                    ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
        }
        return buffer;
    }
}
