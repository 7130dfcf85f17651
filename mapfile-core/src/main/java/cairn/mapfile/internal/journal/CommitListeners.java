package cairn.mapfile.internal.journal;

import cairn.mapfile.Commit;
import cairn.mapfile.Subscription;
import cairn.mapfile.internal.store.RecordStore;
import com.google.common.util.concurrent.MoreExecutors;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Calls listeners for each commit. They are read from the journal, so another process's commits are included. */
public final class CommitListeners {
    private final class Cursor implements Subscription {
        private final Consumer<Commit> listener;
        private long told;

        Cursor(Consumer<Commit> listener, long told) {
            this.listener = listener;
            this.told = told;
        }

        void catchUp() {
            long latest = latestRevision.getAsLong();
            while (told < latest && cursors.contains(this)) {
                listener.accept(Journal.commit(records, ++told));
            }
        }

        @Override
        public void close() {
            cursors.remove(this);
        }
    }

    private final LongSupplier latestRevision;
    private final RecordStore records;
    private final Executor inOrder;
    private final List<Cursor> cursors = new CopyOnWriteArrayList<>();

    public CommitListeners(RecordStore records, LongSupplier latestRevision, Executor executor) {
        this.records = records;
        this.latestRevision = latestRevision;
        inOrder = MoreExecutors.newSequentialExecutor(executor);
    }

    public Subscription add(Consumer<Commit> listener) {
        Cursor cursor = new Cursor(listener, latestRevision.getAsLong());
        cursors.add(cursor);
        return cursor;
    }

    /** Call it without the writer's lock, since a listener may write. */
    public void wake() {
        cursors.forEach(cursor -> inOrder.execute(cursor::catchUp));
    }

    public void clear() {
        cursors.clear();
    }
}
