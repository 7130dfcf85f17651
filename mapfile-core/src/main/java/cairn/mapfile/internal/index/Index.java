package cairn.mapfile.internal.index;

import cairn.mapfile.fault.MapException;
import com.google.common.collect.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a sorted table: a B+ tree whose pages are never overwritten, under a page of recent changes.
 *
 * <p>A change to the tree leaves a path of dead pages behind, which older versions still use. So small changes gather in the
 * recent page, which travels in the head record, and enter the tree together once there are enough of them.
 *
 * @param root the number of the top page, or 0 for an empty tree
 * @param pages loads a page by its number
 */
public record Index(long root, Page recent, PageSource pages) implements Rows {
    private static final int RECENT_BYTES = 15_000;

    /** A range over more leaves of one parent than this is a {@linkplain PageSource#scan scan}. */
    private static final int MAX_LEAVES_CACHED = 8;

    public static Index empty(PageSource pages) {
        return new Index(0, Page.EMPTY, pages);
    }

    /** An empty index with no store, as the base of a {@link Draft} that is only read. */
    public static Index unstored() {
        return empty(number -> Page.EMPTY);
    }

    @Override
    public byte @Nullable [] get(Key key) {
        byte[] changed = recent.get(key);
        if (changed != null) {
            return changed.length == 0 ? null : changed;
        }
        Page page = top();
        while (page.height() > 0) {
            long child = page.child(Math.max(0, page.floor(key)));
            if (pages.isRemote() && !pages.isLoaded(child)) {
                // A lookup that nobody announced is usually one of many, and its siblings cost no more round trips.
                pages.prefetch(
                        IntStream.range(0, page.count()).mapToObj(page::child).toList());
            }
            page = pages.apply(child);
        }
        return page.get(key);
    }

    @Override
    public List<Row> range(Key from, Key to) {
        if (pages.isRemote() && from.compareTo(to) <= 0) {
            PagePrefetch.run(pages, root, Stream.of(Range.closed(from, to)));
        }
        List<Row> rows = new ArrayList<>();
        collect(top(), from, to, rows);
        return Row.apply(rows, recent.range(from, to));
    }

    @Override
    public void prefetch(Stream<Key> keys) {
        PagePrefetch.run(pages, root, keys.map(Range::singleton));
    }

    /** Likewise for all the rows that share a table and a major number with one of these keys. */
    public void prefetchGroups(Stream<Key> keys) {
        PagePrefetch.run(pages, root, keys.map(key -> Range.closed(key.group(), key.groupEnd())));
    }

    private void collect(Page page, Key from, Key to, List<Row> rows) {
        if (page.height() == 0) {
            rows.addAll(page.range(from, to));
            return;
        }
        int first = Math.max(0, page.floor(from));
        int last = page.floor(to);
        boolean scans = page.height() == 1 && last - first >= MAX_LEAVES_CACHED;
        for (int child = first; child <= last; child++) {
            long number = page.child(child);
            collect(scans ? pages.scan(number) : pages.apply(number), from, to, rows);
        }
    }

    /** The numbers of the tree's pages. No leaf below the top is read. */
    public Set<Long> pageNumbers() {
        Set<Long> numbers = new HashSet<>();
        if (root != 0) {
            numbers.add(root);
            addPagesUnder(top(), numbers);
        }
        return numbers;
    }

    private void addPagesUnder(Page page, Set<Long> numbers) {
        for (int child = 0; page.height() > 0 && child < page.count(); child++) {
            numbers.add(page.child(child));
            if (page.height() > 1) {
                addPagesUnder(pages.apply(page.child(child)), numbers);
            }
        }
    }

    /** A view, for one thread, in which a page that cannot be read is empty. The listener is told why, each time. */
    public Index skippingDamage(Consumer<String> lost) {
        Map<Long, String> failures = new HashMap<>();
        return new Index(root, recent, number -> {
            if (!failures.containsKey(number)) {
                try {
                    return pages.apply(number);
                } catch (MapException e) {
                    failures.put(number, String.valueOf(e.getMessage()));
                }
            }
            lost.accept(failures.get(number));
            return Page.EMPTY;
        });
    }

    /** The next version, after changes that are in order. */
    public Index with(List<Row> changes, ToLongFunction<Page> newPages) {
        return with(Collections.emptyNavigableSet(), changes, newPages);
    }

    /**
     * The next version, which can be read once the new pages are stored.
     *
     * @param dropped the {@linkplain Key#group groups} to delete, before the changes
     * @param changes in order
     * @param newPages takes a page to store, and gives it a number
     */
    Index with(NavigableSet<Key> dropped, List<Row> changes, ToLongFunction<Page> newPages) {
        List<Row> pending = Row.merge(Row.outside(dropped, recent.rows()), changes);
        if (dropped.isEmpty() && Page.fits(pending, RECENT_BYTES)) {
            return new Index(root, Page.of(0, pending), pages);
        }
        prefetch(pending.stream().map(Row::key));
        prefetchGroups(dropped.stream());
        return new Index(new TreeRewrite(pages, dropped, newPages).apply(top(), pending), Page.EMPTY, pages);
    }

    private Page top() {
        return root == 0 ? Page.EMPTY : pages.apply(root);
    }
}
