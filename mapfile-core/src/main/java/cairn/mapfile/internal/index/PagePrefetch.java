package cairn.mapfile.internal.index;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Range;
import java.util.List;
import java.util.stream.Stream;

/** Loads the pages that hold some ranges of keys a level at a time, which costs a round trip a level and not one a page. */
final class PagePrefetch {
    /** Eight megabytes. */
    private static final int PAGES_AT_ONCE = 4096;

    private PagePrefetch() {}

    /** Does nothing, and does not even run the stream, unless the pages are remote. */
    static void run(PageSource pages, long root, Stream<Range<Key>> ranges) {
        if (root == 0 || !pages.isRemote()) {
            return;
        }
        ListMultimap<Long, Range<Key>> level = ArrayListMultimap.create();
        level.putAll(root, ranges.toList());
        while (!level.isEmpty()) {
            ListMultimap<Long, Range<Key>> below = ArrayListMultimap.create();
            for (List<Long> numbers : Iterables.partition(level.keySet(), PAGES_AT_ONCE)) {
                pages.prefetch(numbers);
                for (long number : numbers) {
                    addChildren(pages.apply(number), level.get(number), below);
                }
            }
            level = below;
        }
    }

    private static void addChildren(Page page, List<Range<Key>> ranges, ListMultimap<Long, Range<Key>> children) {
        if (page.height() == 0) {
            return;
        }
        for (Range<Key> range : ranges) {
            int last = Math.max(0, page.floor(range.upperEndpoint()));
            for (int child = Math.max(0, page.floor(range.lowerEndpoint())); child <= last; child++) {
                children.put(page.child(child), range);
            }
        }
    }
}
