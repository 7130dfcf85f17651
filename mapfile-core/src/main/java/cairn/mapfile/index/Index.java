package cairn.mapfile.index;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One version of a sorted table: a B+ tree whose pages are never overwritten, under a page of recent changes.
 *
 * <p>A change to the tree leaves a path of dead pages behind, until the map is compacted. So small changes gather in the
 * recent page, which travels in the head record, and enter the tree together once there are enough of them.
 *
 * @param root the number of the top page, or 0 for an empty tree
 * @param pages loads a page by its number
 */
public record Index(long root, Page recent, LongFunction<Page> pages) implements Rows {
    private static final int PAGE_BYTES = 2000;
    private static final int RECENT_BYTES = 15_000;

    public static Index empty(LongFunction<Page> pages) {
        return new Index(0, Page.EMPTY, pages);
    }

    @Override
    public byte @Nullable [] get(Key key) {
        byte[] changed = recent.get(key);
        if (changed != null) {
            return changed.length == 0 ? null : changed;
        }
        Page page = top();
        while (page.height() > 0) {
            page = pages.apply(page.child(Math.max(0, page.floor(key))));
        }
        return page.get(key);
    }

    @Override
    public List<Row> range(Key from, Key to) {
        List<Row> rows = new ArrayList<>();
        collect(top(), from, to, rows);
        return Row.apply(rows, recent.range(from, to));
    }

    private void collect(Page page, Key from, Key to, List<Row> rows) {
        if (page.height() == 0) {
            rows.addAll(page.range(from, to));
            return;
        }
        int last = page.floor(to);
        for (int child = Math.max(0, page.floor(from)); child <= last; child++) {
            collect(pages.apply(page.child(child)), from, to, rows);
        }
    }

    /**
     * The next version, which can be read once the new pages are stored.
     *
     * @param changes in order
     * @param newPages takes a page to store, and gives it a number
     */
    public Index with(List<Row> changes, ToLongFunction<Page> newPages) {
        List<Row> pending = Row.merge(recent.rows(), changes);
        if (Page.sizeOf(pending) <= RECENT_BYTES) {
            return new Index(root, Page.of(0, pending), pages);
        }
        Page top = top();
        List<Row> pointers = rewrite(top, pending, newPages);
        for (int height = top.height() + 1; pointers.size() > 1; height++) {
            pointers = paginate(height, pointers, newPages);
        }
        return new Index(pointers.isEmpty() ? 0 : new ByteReader(pointers.get(0).value()).i64(), Page.EMPTY, pages);
    }

    /** Pointers to the pages that replace this one: none if it has emptied, several if it has outgrown itself. */
    private List<Row> rewrite(Page page, List<Row> changes, ToLongFunction<Page> newPages) {
        List<Row> rows = page.rows();
        if (page.height() == 0) {
            return paginate(0, Row.apply(rows, changes), newPages);
        }
        List<Row> pointers = new ArrayList<>();
        int next = 0;
        for (int child = 0; child < rows.size(); child++) {
            int first = next;
            while (next < changes.size()
                    && (child == rows.size() - 1
                            || changes.get(next)
                                            .key()
                                            .compareTo(rows.get(child + 1).key())
                                    < 0)) {
                next++;
            }
            if (first == next) {
                pointers.add(rows.get(child));
            } else {
                pointers.addAll(rewrite(pages.apply(page.child(child)), changes.subList(first, next), newPages));
            }
        }
        return paginate(page.height(), pointers, newPages);
    }

    /** Deals rows evenly into as few pages as hold them. */
    private static List<Row> paginate(int height, List<Row> rows, ToLongFunction<Page> newPages) {
        long total = Page.sizeOf(rows);
        long share = total / (total / PAGE_BYTES + 1);
        List<Row> pointers = new ArrayList<>();
        for (int next = 0; next < rows.size(); ) {
            int first = next;
            for (long size = 0; next < rows.size() && size < share; next++) {
                size += Page.sizeOf(rows.get(next));
            }
            long number = newPages.applyAsLong(Page.of(height, rows.subList(first, next)));
            pointers.add(new Row(
                    rows.get(first).key(),
                    new ByteWriter(Long.BYTES).i64(number).toByteArray()));
        }
        return pointers;
    }

    private Page top() {
        return root == 0 ? Page.EMPTY : pages.apply(root);
    }
}
