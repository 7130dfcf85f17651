package cairn.mapfile.internal.client;

import cairn.mapfile.internal.client.ForkSqlite.RowDigest;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the rows of a fork's SQLite store that changed, by their digests. New rows come last in their table and are found
 * at once. One that was rewritten in place is found by a sweep, which goes on a page a call until it has been all the way
 * round since the file last changed. So no call reads much, and an idle store is not even opened.
 */
final class SqliteChanges implements RecordChanges {
    private static final int ROWS_PER_PAGE = 2000;

    private static final class Table {
        long lastRow = Long.MIN_VALUE;
        long sweptRow = Long.MIN_VALUE;

        /** How many times the sweep must still reach the table's end. A change sets two: the pass under way, then a whole one. */
        int roundsLeft;
    }

    private final Path file;
    private final Map<String, Table> tables = new HashMap<>();
    private final Map<String, Integer> digests = new HashMap<>();
    private List<Long> fileState;

    SqliteChanges(Path file) {
        this.file = file;
        fileState = fileState();
        read(false);
    }

    @Override
    public Set<String> await(Duration wait) throws InterruptedException {
        Thread.sleep(wait.toMillis());
        List<Long> before = fileState;
        fileState = fileState();
        boolean changed = !fileState.equals(before);
        return changed || tables.values().stream().anyMatch(table -> table.roundsLeft > 0) ? read(changed) : Set.of();
    }

    private List<Long> fileState() {
        return Stream.of(file.toFile(), Path.of(file + "-wal").toFile())
                .flatMap(part -> Stream.of(part.length(), part.lastModified()))
                .toList();
    }

    private Set<String> read(boolean fileChanged) {
        Set<String> written = new HashSet<>();
        try (ForkSqlite store = ForkSqlite.open(file)) {
            for (String name : store.tables()) {
                Table table = tables.computeIfAbsent(name, unused -> new Table());
                List<RowDigest> page;
                do {
                    page = store.digestsAfter(name, table.lastRow, ROWS_PER_PAGE);
                    table.lastRow = compare(page, table.lastRow, written);
                } while (page.size() == ROWS_PER_PAGE);

                table.roundsLeft = fileChanged ? 2 : table.roundsLeft;
                if (table.roundsLeft > 0) {
                    page = store.digestsAfter(name, table.sweptRow, ROWS_PER_PAGE);
                    table.sweptRow = compare(page, table.sweptRow, written);
                    if (page.size() < ROWS_PER_PAGE) {
                        table.sweptRow = Long.MIN_VALUE;
                        table.roundsLeft--;
                    }
                }
            }
            return written;
        } catch (SQLException e) {
            throw ForkSqlite.unreadable(file, e);
        }
    }

    /** Adds the names whose digest is new, and returns the row that the page ends at. */
    private long compare(List<RowDigest> page, long after, Set<String> written) {
        for (RowDigest row : page) {
            if (RecordName.parse(row.name()).isPresent()
                    && !Integer.valueOf(row.digest()).equals(digests.put(row.name(), row.digest()))) {
                written.add(row.name());
            }
        }
        return page.isEmpty() ? after : page.get(page.size() - 1).row();
    }
}
