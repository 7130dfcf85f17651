package cairn.mapfile.internal.index;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** Makes the next version of a tree: new pages along the paths that change, and the old ones elsewhere. */
final class TreeRewrite {
    private static final int PAGE_BYTES = 2000;
    private static final Key END = Key.last(Byte.MAX_VALUE);

    private final LongFunction<Page> pages;
    private final NavigableSet<Key> dropped;
    private final ToLongFunction<Page> newPages;

    TreeRewrite(LongFunction<Page> pages, NavigableSet<Key> dropped, ToLongFunction<Page> newPages) {
        this.pages = pages;
        this.dropped = dropped;
        this.newPages = newPages;
    }

    /** Gives the number of the new top page, or 0 if no row is left. */
    long apply(Page top, List<Row> changes) {
        List<Row> pointers = rewrite(top, END, changes);
        for (int height = top.height() + 1; pointers.size() > 1; height++) {
            pointers = paginate(height, pointers);
        }
        return pointers.isEmpty() ? 0 : new ByteReader(pointers.get(0).value()).i64();
    }

    /**
     * Pointers to the pages that replace this one: none if it has emptied, several if it has outgrown itself.
     *
     * @param end where the next page starts
     */
    private List<Row> rewrite(Page page, Key end, List<Row> changes) {
        List<Row> rows = page.rows();
        if (page.height() == 0) {
            return paginate(0, Row.apply(Row.outside(dropped, rows), changes));
        }
        List<Row> pointers = new ArrayList<>();
        int next = 0;
        for (int child = 0; child < rows.size(); child++) {
            Key group = rows.get(child).key().group();
            Key childEnd = child + 1 < rows.size() ? rows.get(child + 1).key() : end;
            int first = next;
            while (next < changes.size() && changes.get(next).key().compareTo(childEnd) < 0) {
                next++;
            }
            Key nextDropped = dropped.ceiling(group);
            if (first == next && (nextDropped == null || nextDropped.compareTo(childEnd) >= 0)) {
                pointers.add(rows.get(child));
            } else if (first < next || childEnd.compareTo(group.groupEnd()) > 0 || !dropped.contains(group)) {
                pointers.addAll(rewrite(pages.apply(page.child(child)), childEnd, changes.subList(first, next)));
            }
        }
        return paginate(page.height(), pointers);
    }

    /** Splits rows evenly over as few pages as hold them. */
    private List<Row> paginate(int height, List<Row> rows) {
        long total = Page.sizeOf(rows);
        long share = total / (total / PAGE_BYTES + 1);
        List<Row> pointers = new ArrayList<>();
        for (int next = 0; next < rows.size(); ) {
            List<Row> some = nextShare(rows, next, share);
            long number = newPages.applyAsLong(Page.of(height, some));
            pointers.add(new Row(
                    some.get(0).key(), new ByteWriter(Long.BYTES).i64(number).toByteArray()));
            next += some.size();
        }
        return pointers;
    }

    private static List<Row> nextShare(List<Row> rows, int first, long bytes) {
        int next = first;
        for (long size = 0; next < rows.size() && size < bytes; next++) {
            size += Page.sizeOf(rows.get(next));
        }
        return rows.subList(first, next);
    }
}
