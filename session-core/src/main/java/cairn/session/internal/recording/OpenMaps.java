package cairn.session.internal.recording;

import cairn.mapfile.MapFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The tick thread's side of the library: opens maps in the background, and keeps one worker for each. */
public final class OpenMaps {
    private final MapProvider library;
    private final Executor background;
    private final Map<MapFile, MapWorker> workers = new LinkedHashMap<>();

    public OpenMaps(MapProvider library, Executor background) {
        this.library = library;
        this.background = background;
    }

    CompletableFuture<MapFile> mapOf(String genus, String character) {
        return CompletableFuture.supplyAsync(() -> library.mapOf(genus, character), background);
    }

    /** Runs after {@code earlier}, so that of two quick choices the later is the one remembered. */
    CompletableFuture<MapFile> choose(CompletableFuture<?> earlier, String genus, String character, String chrmap) {
        return earlier.handleAsync((map, failure) -> library.choose(genus, character, chrmap), background);
    }

    MapWorker workerOf(MapFile map, long now) {
        return workers.computeIfAbsent(map, unused -> new MapWorker(map, library, background, now));
    }

    public void collect() {
        workers.values().forEach(MapWorker::collect);
    }

    public void dispatch(long now) {
        workers.values().forEach(worker -> worker.dispatch(now));
    }

    /** Finishes recording, and returns an error message for each map that refused some ground. */
    public List<String> finish() {
        return workers.values().stream()
                .flatMap(worker -> worker.finish().stream())
                .toList();
    }

    public boolean isIdle() {
        return workers.values().stream().allMatch(MapWorker::isIdle);
    }
}
