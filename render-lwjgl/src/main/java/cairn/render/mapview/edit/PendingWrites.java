package cairn.render.mapview.edit;

import cairn.render.ui.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Changes to a map or a file that are under way in the background. Quitting waits for them, so that none is lost. */
public final class PendingWrites {
    private final Workspace workspace;
    private final List<CompletableFuture<?>> underWay = new ArrayList<>();

    public PendingWrites(Workspace workspace) {
        this.workspace = workspace;
    }

    <T> void run(Supplier<T> write, Consumer<T> onSuccess) {
        run(write, onSuccess, workspace.notifier()::failed);
    }

    <T> void run(Supplier<T> write, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        CompletableFuture<T> work = workspace.tasks().start(write);
        underWay.removeIf(CompletableFuture::isDone);
        underWay.add(work);
        workspace.tasks().await(work, onSuccess, onFailure);
    }

    public void awaitAll() {
        underWay.forEach(work -> work.handle((value, failure) -> true).join());
    }
}
