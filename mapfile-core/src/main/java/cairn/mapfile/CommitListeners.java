package cairn.mapfile;

import com.google.common.util.concurrent.MoreExecutors;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells listeners of commits by reading on in the journal, so they hear of another process's in the same way. */
final class CommitListeners {
    private final class Cursor implements Subscription {
        private final Consumer<Commit> listener;
        private long told;

        Cursor(Consumer<Commit> listener, long told) {
            this.listener = listener;
            this.told = told;
        }

        void catchUp() {
            MapSnapshot snapshot = latest.get();
            while (told < snapshot.revision() && cursors.contains(this)) {
                listener.accept(Journal.commit(snapshot.storage().records(), ++told));
            }
        }

        @Override
        public void close() {
            cursors.remove(this);
        }
    }

    private final Supplier<MapSnapshot> latest;
    private final Executor inOrder;
    private final List<Cursor> cursors = new CopyOnWriteArrayList<>();

    CommitListeners(Supplier<MapSnapshot> latest, Executor executor) {
        this.latest = latest;
        inOrder = MoreExecutors.newSequentialExecutor(executor);
    }

    Subscription add(Consumer<Commit> listener) {
        Cursor cursor = new Cursor(listener, latest.get().revision());
        cursors.add(cursor);
        return cursor;
    }

    /** Call it outside the writer's turn: a listener may write. */
    void wake() {
        cursors.forEach(cursor -> inOrder.execute(cursor::catchUp));
    }

    void clear() {
        cursors.clear();
    }
}
