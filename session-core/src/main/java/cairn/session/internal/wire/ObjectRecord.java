package cairn.session.internal.wire;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * What changed about one object, up to a frame number. Every delta states its length, so unknown kinds are skipped.
 *
 * @param birthFrame the frame at which the object was last created, or 0 if the record does not say
 */
public record ObjectRecord(int flags, long id, int frame, int birthFrame, List<Delta> deltas) {
    public static final int BORN_NOW = 1;
    public static final int VIRTUAL = 2;
    public static final int OLD_NEWS = 4;
    public static final int HAS_BIRTH_FRAME = 8;

    private static final int END = 0xff;
    private static final int LONG_FORM = 0x80;
    private static final List<Integer> SHORT_KINDS = List.of(
            Delta.REMOVE,
            Delta.RESOURCE_DATA,
            Delta.FOLLOW,
            Delta.MOVE,
            Delta.RESOURCE,
            Delta.LINE_BEGIN,
            Delta.LINE_STEP,
            Delta.HOMING);

    public static ObjectRecord read(ByteReader in) {
        int flags = in.u8();
        long id = in.u32();
        int frame = in.i32();
        int birthFrame = (flags & HAS_BIRTH_FRAME) != 0 ? in.i32() : (flags & BORN_NOW) != 0 ? frame : 0;
        var deltas = new ArrayList<Delta>();
        for (int head = in.u8(); head != END; head = in.u8()) {
            deltas.add(readDelta(head, in));
        }
        return new ObjectRecord(flags, id, frame, birthFrame, deltas);
    }

    public void writeTo(ByteWriter out) {
        out.u8(flags).i32((int) id).i32(frame);
        if (has(HAS_BIRTH_FRAME)) {
            out.i32(birthFrame);
        }
        for (Delta delta : deltas) {
            writeHead(out, delta.kind, delta.body.length);
            out.bytes(delta.body);
        }
        out.u8(END);
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Whether the object was created anew after that frame. */
    public boolean isBornAfter(int earlierFrame) {
        return birthFrame > 0 && birthFrame > earlierFrame;
    }

    public boolean removes() {
        return deltas.stream().anyMatch(delta -> delta.kind == Delta.REMOVE);
    }

    private static Delta readDelta(int head, ByteReader in) {
        if (head < LONG_FORM) {
            int size = head >> 3;
            return new Delta(SHORT_KINDS.get(head & 7), in.bytes(size == 0 ? 0 : size + 1));
        }
        int length = in.u8();
        return new Delta(head - LONG_FORM, in.bytes(length < LONG_FORM ? length : in.u16()));
    }

    private static void writeHead(ByteWriter out, int kind, int length) {
        int shortKind = SHORT_KINDS.indexOf(kind);
        if (shortKind >= 0 && length != 1 && length <= 16) {
            out.u8(Math.max(0, length - 1) << 3 | shortKind);
        } else if (length < LONG_FORM) {
            out.u8(LONG_FORM + kind).u8(length);
        } else {
            out.u8(LONG_FORM + kind).u8(LONG_FORM).u16(length);
        }
    }

    /** One changed aspect of an object. Immutable. */
    public static final class Delta {
        public static final int REMOVE = 0;
        public static final int MOVE = 1;
        public static final int RESOURCE = 2;
        public static final int LINE_BEGIN = 3;
        public static final int LINE_STEP = 4;
        public static final int SPEECH = 5;
        public static final int COMPOSE = 6;
        public static final int FOLLOW = 10;
        public static final int HOMING = 11;
        public static final int OVERLAY = 12;
        public static final int HEALTH = 14;
        public static final int POSE = 16;
        public static final int ICON = 19;
        public static final int RESOURCE_DATA = 20;

        /** The unit of time in a line step. */
        public static final double STEPS_PER_SECOND = 1024;

        /** The unit of a facing: 65,536 to a turn. */
        public static final double FACINGS_PER_RADIAN = 0x10000 / (2 * Math.PI);

        private final int kind;
        private final byte[] body;

        private Delta(int kind, byte[] body) {
            this.kind = kind;
            this.body = body;
        }

        public static Delta of(int kind, ByteWriter body) {
            return new Delta(kind, body.toByteArray());
        }

        public int kind() {
            return kind;
        }

        public ByteReader body() {
            return new ByteReader(body);
        }
    }
}
