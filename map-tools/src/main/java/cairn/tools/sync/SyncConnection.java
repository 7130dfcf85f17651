package cairn.tools.sync;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.tools.postgres.PostgresLogin;
import cairn.tools.postgres.PostgresResCache;
import org.jspecify.annotations.Nullable;

/** Syncs a map with a village on PostgreSQL, staying connected in between. After a failure it connects afresh. */
public final class SyncConnection implements AutoCloseable {
    private record Open(MapFile village, Sync sync) {}

    private final MapFile map;
    private final PostgresLogin login;
    private final ImportOptions options;
    private @Nullable Open open;

    /** See {@link Sync#Sync} for the options. */
    public SyncConnection(MapFile map, PostgresLogin login, ImportOptions options) {
        this.options = options;
        this.map = map;
        this.login = login;
    }

    /** The first sync of a role that may create tables sets the village's map up. */
    public SyncReport sync(Progress progress) {
        try {
            if (open == null) {
                open = connect();
            }
            return open.sync().run(progress);
        } catch (RuntimeException e) {
            // The server may come back from a backup, with other records under the names that are cached here.
            close();
            throw e;
        }
    }

    private Open connect() {
        MapFile village = MapFile.open(PostgresResCache.openOrCreate(login));
        try {
            return new Open(village, new Sync(map, village, login.address().user(), options));
        } catch (RuntimeException e) {
            village.close();
            throw e;
        }
    }

    /** Whether the last sync could only receive. */
    public boolean isReadOnly() {
        return open != null && open.village().hazard().isPresent();
    }

    @Override
    public void close() {
        if (open != null) {
            open.village().close();
            open = null;
        }
    }
}
