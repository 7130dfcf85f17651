package cairn.mapfile.internal.journal;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.journal.ChangeSet.GridChange;
import cairn.mapfile.internal.journal.ChangeSet.Joined;
import cairn.mapfile.internal.journal.ChangeSet.RowChange;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Schema;
import com.github.luben.zstd.Zstd;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores a {@link ChangeSet}. Each list is compressed in blocks, so that a large one is never held as plain bytes. */
final class ChangeSetCodec {
    private static final int BLOCK_BYTES = 256 << 10;
    private static final int LEVEL = 1;

    private ChangeSetCodec() {}

    static void write(ByteWriter out, ChangeSet changes) {
        out.str(changes.genusBefore()).str(changes.genusAfter()).i64(changes.earlier());
        writeList(out, changes.grids(), (block, grid) -> {
            writeVersion(block.i64(grid.id().value()), grid.before());
            writeVersion(block, grid.after());
        });
        writeList(out, changes.rows(), (block, row) -> {
            writeValue(
                    block.u8(row.key().table())
                            .i64(row.key().major())
                            .i64(row.key().minor()),
                    row.before());
            writeValue(block, row.after());
        });
        writeList(out, changes.joins(), ChangeSetCodec::writeJoin);
        writeList(out, changes.partings(), ChangeSetCodec::writeJoin);
    }

    static ChangeSet read(ByteReader in) {
        String genusBefore = in.str();
        String genusAfter = in.str();
        long earlier = in.i64();
        return new ChangeSet(
                readList(in, block -> new GridChange(new GridId(block.i64()), readVersion(block), readVersion(block))),
                readList(
                        in,
                        block -> new RowChange(
                                new Key(block.u8(), block.i64(), block.i64()), readValue(block), readValue(block))),
                readList(in, ChangeSetCodec::readJoin),
                readList(in, ChangeSetCodec::readJoin),
                genusBefore,
                genusAfter,
                earlier);
    }

    private static void writeVersion(ByteWriter out, @Nullable GridVersion version) {
        out.u8(version == null ? 0 : 1);
        if (version != null) {
            version.write(out);
        }
    }

    private static @Nullable GridVersion readVersion(ByteReader in) {
        return in.u8() == 0 ? null : GridVersion.read(in);
    }

    private static void writeValue(ByteWriter out, byte @Nullable [] value) {
        out.i32(value == null ? 0 : value.length);
        if (value != null) {
            out.bytes(value);
        }
    }

    private static byte @Nullable [] readValue(ByteReader in) {
        int length = in.i32();
        return length == 0 ? null : in.bytes(length);
    }

    private static void writeJoin(ByteWriter out, Joined join) {
        out.i64(join.loser().value())
                .bytes(Schema.encode(join.shift()))
                .i32(join.moved().size());
        join.moved().forEach(id -> out.i64(id.value()));
    }

    private static Joined readJoin(ByteReader in) {
        return new Joined(
                new SegmentId(in.i64()),
                Schema.readShift(in),
                Stream.generate(() -> new GridId(in.i64())).limit(in.i32()).toList());
    }

    private static <T> void writeList(ByteWriter out, Iterable<T> items, BiConsumer<ByteWriter, T> item) {
        ByteWriter block = new ByteWriter();
        for (Iterator<T> rest = items.iterator(); rest.hasNext(); ) {
            item.accept(block, rest.next());
            if (block.size() >= BLOCK_BYTES || !rest.hasNext()) {
                byte[] compressed = Zstd.compress(block.toByteArray(), LEVEL);
                out.i32(block.size()).i32(compressed.length).bytes(compressed);
                block.clear();
            }
        }
        out.i32(0);
    }

    private static <T> List<T> readList(ByteReader in, Function<ByteReader, T> item) {
        List<T> items = new ArrayList<>();
        for (int size = in.i32(); size > 0; size = in.i32()) {
            ByteReader block = new ByteReader(Zstd.decompress(in.bytes(in.i32()), size));
            while (block.hasRemaining()) {
                items.add(item.apply(block));
            }
        }
        return items;
    }
}
