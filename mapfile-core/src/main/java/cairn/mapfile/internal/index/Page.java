package cairn.mapfile.internal.index;

import static cairn.mapfile.internal.binary.LittleEndian.i32;
import static cairn.mapfile.internal.binary.LittleEndian.i64;

import cairn.mapfile.internal.binary.ByteWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorted rows in one immutable array that is binary-searched in place, so no row is decoded until it is read.
 *
 * <p>A page of height 0 holds the table's rows. In a higher one, each row has the first key and the number of a page
 * one lower.
 */
public final class Page {
    public static final Page EMPTY = of(0, List.of());

    private static final int HEADER_BYTES = 1 + Integer.BYTES;
    private static final int KEY_BYTES = 1 + 2 * Long.BYTES;
    private static final int SLOT_BYTES = KEY_BYTES + Integer.BYTES;

    private final byte[] bytes;
    private final int count;

    /** Takes over the bytes, which the caller has checked to be those of {@link #bytes()}. */
    public Page(byte[] bytes) {
        this.bytes = bytes;
        count = i32(bytes, 1);
    }

    static Page of(int height, List<Row> rows) {
        ByteWriter page =
                new ByteWriter(HEADER_BYTES + (int) sizeOf(rows)).u8(height).i32(rows.size());
        int end = slot(rows.size());
        for (Row row : rows) {
            end += row.value().length;
            page.u8(row.key().table())
                    .i64(row.key().major())
                    .i64(row.key().minor())
                    .i32(end);
        }
        for (Row row : rows) {
            page.bytes(row.value());
        }
        return new Page(page.array());
    }

    static int sizeOf(Row row) {
        return SLOT_BYTES + row.value().length;
    }

    static boolean fits(List<Row> rows, int bytes) {
        return rows.size() <= bytes / SLOT_BYTES && sizeOf(rows) <= bytes;
    }

    static long sizeOf(List<Row> rows) {
        long size = 0;
        for (Row row : rows) {
            size += sizeOf(row);
        }
        return size;
    }

    /** The page before compression. The caller must not change it. */
    public byte[] bytes() {
        return bytes;
    }

    int height() {
        return bytes[0];
    }

    int count() {
        return count;
    }

    /** The position of the last row at or before the key, or -1. */
    int floor(Key key) {
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (compare(key, middle) < 0) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return high;
    }

    byte @Nullable [] get(Key key) {
        int position = floor(key);
        return position >= 0 && compare(key, position) == 0 ? value(position) : null;
    }

    List<Row> range(Key from, Key to) {
        int before = floor(from);
        int first = before >= 0 && compare(from, before) == 0 ? before : before + 1;
        return first == count || compare(to, first) < 0 ? List.of() : rows(first, floor(to) + 1);
    }

    /** The table's rows that this page holds itself, which are none above height 0. */
    public List<Row> leafRows() {
        return height() == 0 ? rows() : List.of();
    }

    List<Row> rows() {
        return rows(0, count);
    }

    private List<Row> rows(int from, int to) {
        List<Row> rows = new ArrayList<>();
        for (int position = from; position < to; position++) {
            rows.add(new Row(key(position), value(position)));
        }
        return rows;
    }

    long child(int position) {
        return i64(bytes, valueStart(position));
    }

    private int compare(Key key, int position) {
        int slot = slot(position);
        return key.compareTo(bytes[slot], i64(bytes, slot + 1), i64(bytes, slot + 1 + Long.BYTES));
    }

    private Key key(int position) {
        int slot = slot(position);
        return new Key(bytes[slot], i64(bytes, slot + 1), i64(bytes, slot + 1 + Long.BYTES));
    }

    private byte[] value(int position) {
        return Arrays.copyOfRange(bytes, valueStart(position), valueStart(position + 1));
    }

    private int valueStart(int position) {
        return position == 0 ? slot(count) : i32(bytes, slot(position - 1) + KEY_BYTES);
    }

    private static int slot(int position) {
        return HEADER_BYTES + position * SLOT_BYTES;
    }
}
