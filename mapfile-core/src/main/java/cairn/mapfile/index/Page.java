package cairn.mapfile.index;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorted rows in one immutable array that is searched as it is, so loading a page costs no decoding.
 *
 * <p>A page of height 0 holds the table's rows. In a higher one, each row has the first key and the number of a page
 * one lower.
 */
public final class Page {
    public static final Page EMPTY = of(0, List.of());

    private static final int HEADER_BYTES = 1 + Integer.BYTES;
    private static final int KEY_BYTES = 1 + 2 * Long.BYTES;
    private static final int SLOT_BYTES = KEY_BYTES + Integer.BYTES;

    private final ByteBuffer bytes;
    private final int count;

    /** Takes over the bytes, which the caller has checked to be those of {@link #bytes()}. */
    public Page(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        count = this.bytes.getInt(1);
    }

    static Page of(int height, List<Row> rows) {
        ByteBuffer page = ByteBuffer.allocate(HEADER_BYTES + (int) sizeOf(rows)).order(ByteOrder.LITTLE_ENDIAN);
        page.put((byte) height).putInt(rows.size());
        int end = HEADER_BYTES + rows.size() * SLOT_BYTES;
        for (Row row : rows) {
            page.put(end, row.value());
            end += row.value().length;
            page.put((byte) row.key().table())
                    .putLong(row.key().major())
                    .putLong(row.key().minor())
                    .putInt(end);
        }
        return new Page(page.array());
    }

    static int sizeOf(Row row) {
        return SLOT_BYTES + row.value().length;
    }

    static long sizeOf(List<Row> rows) {
        long size = 0;
        for (Row row : rows) {
            size += sizeOf(row);
        }
        return size;
    }

    /** The page as it is stored. The caller must not change it. */
    public byte[] bytes() {
        return bytes.array();
    }

    int height() {
        return bytes.get(0);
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
        int first = floor(from);
        return rows(first >= 0 && compare(from, first) == 0 ? first : first + 1, floor(to) + 1);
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
        return bytes.getLong(valueStart(position));
    }

    private int compare(Key key, int position) {
        int slot = slot(position);
        return key.compareTo(bytes.get(slot), bytes.getLong(slot + 1), bytes.getLong(slot + 1 + Long.BYTES));
    }

    private Key key(int position) {
        int slot = slot(position);
        return new Key(bytes.get(slot), bytes.getLong(slot + 1), bytes.getLong(slot + 1 + Long.BYTES));
    }

    private byte[] value(int position) {
        return Arrays.copyOfRange(bytes.array(), valueStart(position), valueStart(position + 1));
    }

    private int valueStart(int position) {
        return position == 0 ? slot(count) : bytes.getInt(slot(position - 1) + KEY_BYTES);
    }

    private static int slot(int position) {
        return HEADER_BYTES + position * SLOT_BYTES;
    }
}
