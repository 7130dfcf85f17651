package cairn.session.internal.sight;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.resource.Resources;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.ObjectType;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;

/** One {@link ObjectType} for each resource, shared by all sessions, and refined when the game's resource has loaded. */
public final class ObjectCatalog {
    private static final int MAX_TYPES = 4096;

    /** Holds the best type known so far. Any thread may read it. */
    static final class Entry {
        private volatile ObjectType type;

        private Entry(ObjectType type) {
            this.type = type;
        }

        ObjectType type() {
            return type;
        }
    }

    private final LoadingCache<ResourceRef, Entry> entries;

    public ObjectCatalog(Resources resources) {
        entries = Caffeine.newBuilder()
                .maximumSize(MAX_TYPES)
                .executor(Runnable::run)
                .build(ref -> load(ref, resources));
    }

    Entry entryOf(ResourceRef resource) {
        return entries.get(resource);
    }

    private static Entry load(ResourceRef ref, Resources resources) {
        ObjectType builtIn = ObjectType.of(ref.name());
        var entry = new Entry(builtIn);
        // A player blocks nobody, and its resource's name would be the same for all.
        if (builtIn.kind() != ObjectKind.PLAYER) {
            var unused = resources
                    .loadLater(ref)
                    .thenAccept(
                            file -> entry.type = file.map(builtIn::refinedBy).orElse(builtIn));
        }
        return entry;
    }
}
