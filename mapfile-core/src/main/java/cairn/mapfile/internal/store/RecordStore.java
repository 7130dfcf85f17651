package cairn.mapfile.internal.store;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.store.DamagedRecordException;
import cairn.mapfile.store.ResCache;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** A store as a map uses it: what its records are called, their checksums, and the cache of index pages. */
public final class RecordStore {
    public static final String HEAD = "head";

    /** A record's number is a commit count that no other writer holds, then a serial of this many bits. */
    private static final int SERIAL_BITS = 24;

    private static final long MAX_PAGE_CACHE_BYTES = 32 << 20;
    private static final int PAGE_OVERHEAD_BYTES = 160;

    private final ResCache store;
    private final BackCache<Long, Page> pages;

    public RecordStore(ResCache store) {
        this.store = store;
        pages = new BackCache<>(cacheBytes(MAX_PAGE_CACHE_BYTES), page -> page.bytes().length + PAGE_OVERHEAD_BYTES);
    }

    /** A cache takes no more than a tenth of a small heap. */
    public static long cacheBytes(long wanted) {
        return Math.min(wanted, Runtime.getRuntime().maxMemory() / 10);
    }

    /** A number for a new record, for the writer whose commit takes the store's head to {@code ticket}. */
    public static long number(long ticket, int serial) {
        if (serial >= 1 << SERIAL_BITS) {
            throw new MapException("one change cannot hold more than " + (1 << SERIAL_BITS) + " grids");
        }
        return ticket << SERIAL_BITS | serial;
    }

    public static String pageName(long number) {
        return "page/" + HexFormat.of().toHexDigits(number);
    }

    public static String gridName(long number) {
        return "grid/" + HexFormat.of().toHexDigits(number);
    }

    public static String zoomName(CellKey cell) {
        return "zoom/" + cell.segment() + "/" + cell.level() + "/" + cell.x() + "/" + cell.y();
    }

    public static String journalName(long revision) {
        return "log/" + HexFormat.of().toHexDigits(revision);
    }

    public static String undoName(long revision) {
        return "undo/" + HexFormat.of().toHexDigits(revision);
    }

    /** The bytes followed by their checksum, as every record is stored. */
    public static byte[] seal(byte[] bytes) {
        return new ByteWriter(bytes.length + Integer.BYTES)
                .bytes(bytes)
                .i32(checksum(bytes, bytes.length))
                .array();
    }

    /** Reverses {@link #seal}. */
    public static byte[] unseal(String name, byte[] stored) {
        int length = stored.length - Integer.BYTES;
        if (length <= 0 || new ByteReader(stored, length, Integer.BYTES).i32() != checksum(stored, length)) {
            throw new DamagedRecordException(name, "fails its checksum");
        }
        return Arrays.copyOf(stored, length);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    public ResCache store() {
        return store;
    }

    public Optional<byte[]> find(String name) {
        return store.read(name).map(stored -> unseal(name, stored));
    }

    /** Reads a record that the index refers to. */
    public byte[] require(String name) {
        return find(name).orElseThrow(() -> new DamagedRecordException(name, "is missing"));
    }

    public Head readHead(long storeHead) {
        Optional<byte[]> head = find(HEAD);
        // Taking a map with no head for an empty one would let the next write bury its ground.
        if (head.isEmpty() && storeHead > 0) {
            throw new DamagedRecordException(HEAD, "is missing");
        }
        return head.map(bytes -> Head.read(new ByteReader(bytes), this::page)).orElseGet(() -> Head.empty(this::page));
    }

    public Page page(long number) {
        return pages.get(number, this::readPage);
    }

    public Page readPage(long number) {
        return new Page(require(pageName(number)));
    }

    @Nullable
    public Page cachedPage(long number) {
        return pages.peek(number);
    }

    /** Only for a page that is committed: the number of one that is not can go to another writer. */
    public void remember(long number, Page page) {
        pages.put(number, page);
    }
}
