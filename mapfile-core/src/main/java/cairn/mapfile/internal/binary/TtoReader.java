package cairn.mapfile.internal.binary;

import cairn.mapfile.fault.MapException;
import java.util.ArrayList;
import java.util.List;

/** Decodes typed values, within limits that keep hostile bytes from costing much stack, heap or time. */
final class TtoReader {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_VALUES = 1 << 17;

    private static final int END = 0;
    private static final int NO_RESOURCE = 0xffff;

    private final ByteReader in;
    private int depth;
    private int count;

    TtoReader(ByteReader in) {
        this.in = in;
    }

    Tto value() {
        return value(in.u8());
    }

    List<Tto> list() {
        if (++depth > MAX_DEPTH) {
            throw new MapException("typed values are nested more than " + MAX_DEPTH + " deep");
        }
        var values = new ArrayList<Tto>();
        for (int tag = nextTag(); tag != END; tag = nextTag()) {
            values.add(value(tag));
        }
        depth--;
        return values;
    }

    private int nextTag() {
        return in.hasRemaining() ? in.u8() : END;
    }

    private Tto value(int tag) {
        if (++count > MAX_VALUES) {
            throw new MapException("there are more than " + MAX_VALUES + " typed values in one record");
        }
        return switch (tag) {
            case 1 -> Tto.of(in.i32());
            case 2 -> Tto.of(in.str());
            case 3 -> new Tto.Coord(in.i32(), in.i32());
            case 4 -> Tto.of(in.u8());
            case 5 -> Tto.of(in.u16());
            case 6 -> new Tto.Colour(in.rgba());
            case 7 -> new Tto.FloatColour(in.f32(), in.f32(), in.f32(), in.f32());
            case 8 -> new Tto.Items(list());
            case 9 -> Tto.of(in.i8());
            case 10 -> Tto.of(in.i16());
            case 12 -> Tto.NIL;
            case 13 -> new Tto.Uid(in.i64());
            case 14 -> Tto.Bytes.readSized(in);
            case 15 -> Tto.of(in.f32());
            case 16 -> Tto.of(in.f64());
            case 18 -> new Tto.Point(in.f32(), in.f32());
            case 19 -> new Tto.Point(in.f64(), in.f64());
            case 21 -> smallFloat(in.u8(), 4, 3);
            case 22 -> Tto.of(in.f16());
            case 23 -> signedFraction(in.i8(), Byte.MAX_VALUE);
            case 24 -> Tto.of(in.u8() / (0x1p8 - 1));
            case 25 -> Tto.of(in.u8() / 0x1p8);
            case 26 -> signedFraction(in.i16(), Short.MAX_VALUE);
            case 27 -> Tto.of(in.u16() / (0x1p16 - 1));
            case 28 -> Tto.of(in.u16() / 0x1p16);
            case 29 -> signedFraction(in.i32(), Integer.MAX_VALUE);
            case 30 -> Tto.of(in.u32() / (0x1p32 - 1));
            case 31 -> Tto.of(in.u32() / 0x1p32);
            case 32 -> new Tto.Pairs(list());
            case 33 -> Tto.of(in.i64());
            case 34 -> new Tto.Resource(in.str(), in.u16());
            case 35 -> resourceId(in.u16());
            default -> throw new MapException("a typed value has the unknown tag " + tag);
        };
    }

    static Tto smallFloat(int bits, int exponentBits, int mantissaBits) {
        int highestExponent = (1 << exponentBits) - 1;
        int exponent = (bits >> mantissaBits) & highestExponent;
        int mantissa = bits & ((1 << mantissaBits) - 1);
        double size;
        if (exponent == highestExponent) {
            size = mantissa == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            double significand = exponent == 0 ? mantissa : mantissa | (1 << mantissaBits);
            size = Math.scalb(significand, Math.max(exponent, 1) - highestExponent / 2 - mantissaBits);
        }
        return Tto.of(bits >> (exponentBits + mantissaBits) == 0 ? size : -size);
    }

    private static Tto signedFraction(int value, int one) {
        return Tto.of(Math.max(-1, (double) value / one));
    }

    private static Tto resourceId(int id) {
        return id == NO_RESOURCE ? Tto.NIL : new Tto.ResourceId(id);
    }
}
