package cairn.mapfile.internal.binary;

/** Encodes typed values with the tags that the official client would choose. */
final class TtoWriter {
    private TtoWriter() {}

    static void write(ByteWriter out, Tto value) {
        if (value instanceof Tto.Int number) {
            writeInteger(out, number.value());
        } else if (value instanceof Tto.Real real) {
            out.u8(16).f64(real.value());
        } else if (value instanceof Tto.Text text) {
            out.u8(2).str(text.value());
        } else if (value instanceof Tto.Coord coord) {
            out.u8(3).i32(coord.x()).i32(coord.y());
        } else if (value instanceof Tto.Point point) {
            out.u8(19).f64(point.x()).f64(point.y());
        } else if (value instanceof Tto.Colour colour) {
            out.u8(6).rgba(colour.rgba());
        } else if (value instanceof Tto.FloatColour colour) {
            out.u8(7).f32(colour.red()).f32(colour.green()).f32(colour.blue()).f32(colour.alpha());
        } else if (value instanceof Tto.Uid uid) {
            out.u8(13).i64(uid.value());
        } else if (value instanceof Tto.Bytes bytes) {
            bytes.writeSized(out.u8(14));
        } else if (value instanceof Tto.Resource resource) {
            out.u8(34).str(resource.name()).u16(resource.version());
        } else if (value instanceof Tto.ResourceId resource) {
            out.u8(35).u16(resource.id());
        } else if (value instanceof Tto.Items items) {
            Tto.writeList(out.u8(8), items.values());
            out.u8(0);
        } else if (value instanceof Tto.Pairs pairs) {
            Tto.writeList(out.u8(32), pairs.keysAndValues());
            out.u8(0);
        } else {
            out.u8(12);
        }
    }

    private static void writeInteger(ByteWriter out, long value) {
        if (value >>> Byte.SIZE == 0) {
            out.u8(4).u8((int) value);
        } else if (value >>> Short.SIZE == 0) {
            out.u8(5).u16((int) value);
        } else if (value == (byte) value) {
            out.u8(9).u8((int) value);
        } else if (value == (short) value) {
            out.u8(10).u16((int) value);
        } else if (value == (int) value) {
            out.u8(1).i32((int) value);
        } else {
            out.u8(33).i64(value);
        }
    }
}
