package cairn.mapfile.internal.store;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.index.PageSource;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.store.DamagedRecordException;
import cairn.mapfile.store.ResCache;
import java.util.Collection;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A store as a map uses it: what its records are called, their checksums and compression, and the cache of index pages. */
public final class RecordStore implements AutoCloseable {
    public static final String HEAD = "head";
    public static final String CHECKPOINT = "checkpoint";
    public static final String GRID_PREFIX = "grid/";
    public static final String PAGE_PREFIX = "page/";
    public static final String JOURNAL_PREFIX = "log/";

    /** A record's number is a commit count that no other writer holds, then a serial of this many bits. */
    private static final int SERIAL_BITS = 24;

    private static final Pattern NUMBERED = Pattern.compile("\\w+/[0-9a-f]{16}");

    private static final long MAX_PAGE_CACHE_BYTES = 32 << 20;
    private static final int PAGE_OVERHEAD_BYTES = 160;

    private final ResCache store;
    private final BackCache<Long, Page> pages;
    private final PageSource pageSource;
    private final Deque<RecordPacker> idlePackers = new ConcurrentLinkedDeque<>();

    public RecordStore(ResCache store) {
        this.store = store;
        pages = BackCache.ofAtMost(MAX_PAGE_CACHE_BYTES, page -> page.bytes().length + PAGE_OVERHEAD_BYTES);
        pageSource = pagesThrough(pages);
    }

    /** This store's pages, kept in that cache. */
    public PageSource pagesThrough(BackCache<Long, Page> cache) {
        return new PageSource() {
            @Override
            public Page apply(long number) {
                return cache.get(number, RecordStore.this::readPage);
            }

            @Override
            public Page scan(long number) {
                Page cached = cache.peek(number);
                return cached != null ? cached : readPage(number);
            }

            @Override
            public boolean isRemote() {
                return store.isRemote();
            }

            @Override
            public boolean isLoaded(long number) {
                return cache.peek(number) != null;
            }

            @Override
            public void prefetch(Collection<Long> numbers) {
                RecordStore.this.prefetch(
                        numbers.stream().filter(number -> !isLoaded(number)).map(RecordStore::pageName));
            }
        };
    }

    /** Says that these records are about to be read. The stream is run only if the store is across a network. */
    public void prefetch(Stream<String> names) {
        if (store.isRemote()) {
            store.prefetch(names.toList());
        }
    }

    /** A number for a new record, for the writer whose commit takes the store's head to {@code ticket}. */
    public static long number(long ticket, int serial) {
        if (serial >= 1 << SERIAL_BITS) {
            throw new MapException("one change cannot hold more than " + (1 << SERIAL_BITS) + " grids");
        }
        return ticket << SERIAL_BITS | serial;
    }

    /** The store's head that a number was made from. */
    public static long ticketOf(long number) {
        return number >>> SERIAL_BITS;
    }

    /** Whether the name ends in a number, as those of pages, grids and journal records do unless they are ruined. */
    public static boolean isNumbered(String name) {
        return NUMBERED.matcher(name).matches();
    }

    /** The number that ends the name of a page, a grid or a journal record. */
    public static long numberOf(String name) {
        return HexFormat.fromHexDigitsToLong(name, name.indexOf('/') + 1, name.length());
    }

    public static String pageName(long number) {
        return PAGE_PREFIX + HexFormat.of().toHexDigits(number);
    }

    public static String gridName(long number) {
        return GRID_PREFIX + HexFormat.of().toHexDigits(number);
    }

    public static String zoomName(CellKey cell) {
        return "zoom/" + cell.segment() + "/" + cell.level() + "/" + cell.x() + "/" + cell.y();
    }

    public static String journalName(long revision) {
        return JOURNAL_PREFIX + HexFormat.of().toHexDigits(revision);
    }

    public ResCache store() {
        return store;
    }

    public Optional<byte[]> find(String name) {
        return store.read(name).map(stored -> Seal.open(name, stored));
    }

    /** Empty if the record is missing or damaged. */
    public Optional<byte[]> findWhole(String name) {
        try {
            return find(name);
        } catch (DamagedRecordException e) {
            return Optional.empty();
        }
    }

    /** Reads a record that the index refers to. */
    public byte[] require(String name) {
        return find(name).orElseThrow(() -> new DamagedRecordException(name, "is missing"));
    }

    public Head readHead(long storeHead) {
        Optional<byte[]> head = find(HEAD);
        // Otherwise the map would open as empty, and the next commit would cut off all its ground.
        if (head.isEmpty() && storeHead > 0) {
            throw new DamagedRecordException(HEAD, "is missing");
        }
        return head.map(bytes -> Head.read(new ByteReader(bytes), pageSource)).orElseGet(() -> Head.empty(pageSource));
    }

    public Page readPage(long number) {
        byte[] stored = require(pageName(number));
        return withPacker(packer -> packer.decompressPage(stored));
    }

    public <T> T withPacker(Function<RecordPacker, T> work) {
        RecordPacker idle = idlePackers.pollFirst();
        RecordPacker packer = idle != null ? idle : new RecordPacker();
        try {
            return work.apply(packer);
        } finally {
            idlePackers.addFirst(packer);
        }
    }

    @Nullable
    public Page cachedPage(long number) {
        return pages.peek(number);
    }

    /** Caches a page. It must be committed: after a failed commit, another writer can reuse its number. */
    public void remember(long number, Page page) {
        pages.put(number, page);
    }

    /** Frees the packers, and leaves the store open. */
    @Override
    public void close() {
        for (RecordPacker idle = idlePackers.poll(); idle != null; idle = idlePackers.poll()) {
            idle.close();
        }
    }
}
