package cairn.session;

import cairn.mapfile.MapFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The tick thread's side of the library: opens maps in the background, and keeps one surveyor for each. */
final class Atlas {
    private final MapLibrary library;
    private final Executor background;
    private final Map<MapFile, Surveyor> surveyors = new LinkedHashMap<>();

    Atlas(MapLibrary library, Executor background) {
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

    Surveyor surveyorOf(MapFile map, long now) {
        return surveyors.computeIfAbsent(map, unused -> new Surveyor(map, library, background, now));
    }

    void collect() {
        surveyors.values().forEach(Surveyor::collect);
    }

    void dispatch(long now) {
        surveyors.values().forEach(surveyor -> surveyor.dispatch(now));
    }

    /** Says why, for each map that did not get all its ground. */
    List<String> finish() {
        return surveyors.values().stream()
                .flatMap(surveyor -> surveyor.finish().stream())
                .toList();
    }

    boolean isIdle() {
        return surveyors.values().stream().allMatch(Surveyor::isIdle);
    }
}
