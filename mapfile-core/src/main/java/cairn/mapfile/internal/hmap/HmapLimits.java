package cairn.mapfile.internal.hmap;

import cairn.mapfile.fault.MapException;
import java.util.function.Function;

/**
 * The limits of one export, which keep a hostile file from taking time or memory. The reader and the writer count
 * against the same ones, so Cairn reads whatever it writes.
 */
final class HmapLimits {
    private static final int MAX_RECORD_BYTES = 4 << 20;
    private static final int MAX_RECORDS = 2_000_000;
    private static final int MAX_MARKERS = 250_000;
    private static final int MAX_MARKER_BYTES = 24 << 20;
    private static final long MAX_INFLATED_BYTES = 32L << 30;

    // Real ground inflates about 10 to 1, and level ground of one tileset about 200 to 1.
    private static final long FREELY_INFLATED_BYTES = 256 << 20;
    private static final int MAX_INFLATION = 500;

    private static final int HEAP_PER_RECORD = 64;
    private static final int HEAP_PER_MARKER = 192;

    private final Function<String, MapException> refusal;
    private int records;
    private int markers;
    private long markerBytes;
    private long inflatedBytes;

    /** The refusal is given the limit that was passed, in words. */
    HmapLimits(Function<String, MapException> refusal) {
        this.refusal = refusal;
    }

    static boolean isMarker(String type) {
        return type.equals("mark") || type.equals("custmark");
    }

    /** Counts the next record. {@code compressedBytes} is how far into the file it lies. */
    void count(boolean isMarker, long length, long compressedBytes) {
        inflatedBytes += length;
        require(length <= MAX_RECORD_BYTES, "a record is larger than 4 MB");
        require(++records <= MAX_RECORDS, "it has more than 2,000,000 records");
        require(inflatedBytes <= MAX_INFLATED_BYTES, "it inflates to more than 32 GB");
        require(
                inflatedBytes <= FREELY_INFLATED_BYTES + MAX_INFLATION * compressedBytes,
                "it inflates to more than 500 times its size");
        if (isMarker) {
            markerBytes += length;
            require(++markers <= MAX_MARKERS, "it has more than 250,000 markers");
            require(markerBytes <= MAX_MARKER_BYTES, "its markers take more than 24 MB");
        }
    }

    void require(boolean withinLimit, String otherwise) {
        if (!withinLimit) {
            throw refusal.apply(otherwise);
        }
    }

    int records() {
        return records;
    }

    /** Roughly the heap that an import needs to remember the records so far. */
    long heapNeeded() {
        return (long) records * HEAP_PER_RECORD + (long) markers * HEAP_PER_MARKER + 2 * markerBytes;
    }
}
