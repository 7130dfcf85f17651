package cairn.mapfile.internal.store;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.store.Batch;
import java.util.Arrays;
import java.util.Optional;

/**
 * What a grid's record says of itself, so that a repair can use it with no index and no journal.
 *
 * @param time when it was seen
 * @param frame the same number in all records whose coordinates are relative to each other
 */
public record GridLabel(GridId id, long time, long frame, int x, int y) {
    private static final int TAG = 2;
    private static final int BYTES = 33;

    /** Empty for a record of format 1. */
    public static Optional<GridLabel> of(byte[] record) {
        ByteReader in = new ByteReader(record);
        return in.u8() == TAG
                ? Optional.of(new GridLabel(new GridId(in.i64()), in.i64(), in.i64(), in.i32(), in.i32()))
                : Optional.empty();
    }

    /** The compressed content, which follows the label. */
    public static byte[] contentOf(byte[] record) {
        return record[0] == TAG ? Arrays.copyOfRange(record, BYTES, record.length) : record;
    }

    /** Puts the record of this label and that compressed content in a batch. */
    public void put(Batch batch, long record, byte[] compressed) {
        ByteWriter out = new ByteWriter(BYTES + compressed.length)
                .u8(TAG)
                .i64(id.value())
                .i64(time)
                .i64(frame)
                .i32(x)
                .i32(y);
        Seal.put(batch, RecordStore.gridName(record), out.bytes(compressed).array());
    }
}
