package cairn.mapfile.internal.binary;

import cairn.mapfile.fault.MapException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of the game's typed values, as its messages, markers and resource files hold them. All are immutable.
 *
 * <p>The many encodings of a number are read as {@link Int} or {@link Real}. Malformed bytes, and a value that is not of
 * the kind asked for, throw {@link MapException}.
 */
public sealed interface Tto {
    Tto NIL = new Nil();

    static Tto of(long value) {
        return new Int(value);
    }

    static Tto of(double value) {
        return new Real(value);
    }

    static Tto of(String value) {
        return new Text(value);
    }

    static Tto read(ByteReader in) {
        return new TtoReader(in).value();
    }

    /** Reads values up to the closing tag or the end of the input, whichever is first. */
    static List<Tto> readList(ByteReader in) {
        return new TtoReader(in).list();
    }

    /** Writes values with no closing tag, as for a list that ends its message. */
    static void writeList(ByteWriter out, List<? extends Tto> values) {
        values.forEach(value -> value.writeTo(out));
    }

    default void writeTo(ByteWriter out) {
        TtoWriter.write(out, this);
    }

    default boolean isNil() {
        return this instanceof Nil;
    }

    default <T extends Tto> T as(Class<T> kind) {
        if (!kind.isInstance(this)) {
            throw new MapException("expected a value of type " + nameOf(kind) + ", found " + nameOf(getClass()));
        }
        return kind.cast(this);
    }

    /** Any kind of number, cut to a whole one. */
    default long asLong() {
        return this instanceof Real real ? (long) real.value() : as(Int.class).value();
    }

    /** The low 32 bits of {@link #asLong}. */
    default int asInt() {
        return (int) asLong();
    }

    default double asDouble() {
        return this instanceof Real real ? real.value() : (double) asLong();
    }

    default boolean asBoolean() {
        return asDouble() != 0;
    }

    default String asText() {
        return as(Text.class).value();
    }

    private static String nameOf(Class<?> kind) {
        return kind.getSimpleName().toLowerCase(Locale.ROOT);
    }

    final class Nil implements Tto {
        private Nil() {}

        @Override
        public String toString() {
            return "nil";
        }
    }

    record Int(long value) implements Tto {}

    record Real(double value) implements Tto {}

    record Text(String value) implements Tto {}

    record Coord(int x, int y) implements Tto {}

    record Point(double x, double y) implements Tto {}

    /** {@code 0xRRGGBBAA}. */
    record Colour(int rgba) implements Tto {}

    record FloatColour(float red, float green, float blue, float alpha) implements Tto {}

    /** An identifier, which the game keeps apart from numbers. */
    record Uid(long value) implements Tto {}

    record Resource(String name, int version) implements Tto {}

    /** A resource by the number that one session gave it. */
    record ResourceId(int id) implements Tto {}

    /** A list. */
    record Items(List<Tto> values) implements Tto {
        public Items {
            values = List.copyOf(values);
        }

        public static Items of(Tto... values) {
            return new Items(List.of(values));
        }

        /** Nil past the end: the game leaves optional values off. */
        public Tto get(int index) {
            return index < values.size() ? values.get(index) : NIL;
        }
    }

    /** A map, as it is written: each key, then its value. The game's have a few entries, so they are searched in turn. */
    record Pairs(List<Tto> keysAndValues) implements Tto {
        public Pairs {
            if (keysAndValues.size() % 2 != 0) {
                throw new MapException("a map of typed values has a key with no value");
            }
            keysAndValues = List.copyOf(keysAndValues);
        }

        public static Pairs of(Map<String, ? extends Tto> entries) {
            List<Tto> keysAndValues = new ArrayList<>();
            entries.forEach((key, value) -> Collections.addAll(keysAndValues, new Text(key), value));
            return new Pairs(keysAndValues);
        }

        /** Nil if there is no such key, and the last value if it is there twice. */
        public Tto get(String key) {
            for (int i = keysAndValues.size() - 2; i >= 0; i -= 2) {
                if (keysAndValues.get(i) instanceof Text text && text.value.equals(key)) {
                    return keysAndValues.get(i + 1);
                }
            }
            return NIL;
        }
    }

    /** Opaque bytes. They may be a credential, so only their length is printed. */
    final class Bytes implements Tto {
        public static final Bytes EMPTY = new Bytes(new byte[0]);

        private final byte[] bytes;

        private Bytes(byte[] bytes) {
            this.bytes = bytes;
        }

        public static Bytes of(byte[] bytes) {
            return new Bytes(bytes.clone());
        }

        /** Reads a length, and then that many bytes. */
        public static Bytes readSized(ByteReader in) {
            return new Bytes(in.bytes(readLength(in)));
        }

        /** A length takes one byte, or five from 128 up. */
        public static int readLength(ByteReader in) {
            int length = in.u8();
            return length < 0x80 ? length : in.i32();
        }

        public void writeSized(ByteWriter out) {
            if (bytes.length < 0x80) {
                out.u8(bytes.length);
            } else {
                out.u8(0x80).i32(bytes.length);
            }
            out.bytes(bytes);
        }

        public int length() {
            return bytes.length;
        }

        public byte[] toArray() {
            return bytes.clone();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bytes that && Arrays.equals(bytes, that.bytes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(bytes);
        }

        @Override
        public String toString() {
            return "Bytes[" + bytes.length + "]";
        }
    }
}
