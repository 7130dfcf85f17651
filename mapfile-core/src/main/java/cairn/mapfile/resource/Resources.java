package cairn.mapfile.resource;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.palette.Artwork;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Finds resources in a list of sources and remembers the answers. A resource that is missing, damaged or out of reach
 * is simply absent: Cairn has a stand-in for everything. Any thread may call.
 */
public final class Resources {
    private static final long MAX_CACHED_BYTES = 32L << 20;
    private static final int ENTRY_BYTES = 512;
    /** After this the sources are asked again, since the game or the network may have supplied what was missing. */
    private static final Duration MEMORY = Duration.ofMinutes(10);

    private final List<ResourceSource> sources;
    private final Executor executor;
    private final Cache<ResourceRef, CompletableFuture<Optional<ResourceFile>>> answers = Caffeine.newBuilder()
            .executor(Runnable::run)
            .expireAfterWrite(MEMORY)
            .maximumWeight(MAX_CACHED_BYTES)
            .weigher((ResourceRef ref, CompletableFuture<Optional<ResourceFile>> file) -> ENTRY_BYTES
                    + file.getNow(Optional.empty())
                            .map(ResourceFile::sizeInBytes)
                            .orElse(0))
            .build();

    private Resources(List<? extends ResourceSource> sources, Executor executor) {
        this.sources = List.copyOf(sources);
        this.executor = executor;
    }

    /** Finds nothing. */
    public static Resources none() {
        return from(List.of(), Runnable::run);
    }

    /** Asks the sources in order; {@link #loadLater} does so on the executor. */
    public static Resources from(List<? extends ResourceSource> sources, Executor executor) {
        return new Resources(sources, executor);
    }

    /** The first file of this version or a later one, and failing that the newest there is. Blocks. */
    public Optional<ResourceFile> load(ResourceRef ref) {
        var known = answers.getIfPresent(ref);
        if (known != null && known.isDone()) {
            return known.join();
        }
        // Waiting for a queued load instead could deadlock a caller that is itself on the executor.
        Optional<ResourceFile> found = find(ref);
        answers.put(ref, CompletableFuture.completedFuture(found));
        return found;
    }

    /** As {@link #load}, without blocking. It is cheap to ask again on every frame. */
    public CompletableFuture<Optional<ResourceFile>> loadLater(ResourceRef ref) {
        var loading = new CompletableFuture<Optional<ResourceFile>>();
        var known = answers.asMap().putIfAbsent(ref, loading);
        if (known != null) {
            return known;
        }
        executor.execute(() -> {
            try {
                loading.complete(load(ref));
            } catch (RuntimeException e) {
                answers.invalidate(ref);
                loading.completeExceptionally(e);
            }
        });
        return loading;
    }

    /** Whether a tileset is tagged as ground that must not replace what was mapped before. Blocks. */
    public boolean isNorepl(String tileset) {
        return loadAnyVersion(tileset)
                .filter(file -> file.tags().contains("norepl"))
                .isPresent();
    }

    /** The tile images, cliff thresholds and overlay colours, for a palette to be refined by. */
    public Artwork artwork() {
        return new GameArtwork(this);
    }

    Optional<ResourceFile> loadAnyVersion(String name) {
        return load(new ResourceRef(name, ResourceRef.ANY_VERSION));
    }

    private Optional<ResourceFile> find(ResourceRef ref) {
        ResourceFile newest = null;
        for (ResourceSource source : sources) {
            ResourceFile file = tryFetch(source, ref.name()).orElse(null);
            if (file != null && file.version() >= ref.version()) {
                return Optional.of(file);
            }
            if (file != null && (newest == null || file.version() > newest.version())) {
                newest = file;
            }
        }
        return Optional.ofNullable(newest);
    }

    private static Optional<ResourceFile> tryFetch(ResourceSource source, String name) {
        try {
            return source.fetch(name).map(ResourceFile::parse);
        } catch (IOException | MapException unusable) {
            return Optional.empty();
        }
    }
}
