package cairn.tools.postgres;

import cairn.mapfile.store.ResCache;
import cairn.testkit.map.FailingStoreTest;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;

final class PostgresFailingStoreTest extends FailingStoreTest {
    private final PostgresAddress database = PostgresServer.shared().newDatabase();
    private @Nullable ResCache store;

    @Override
    protected ResCache emptyStore() {
        closeStore();
        store = PostgresResCache.openOrCreate(PostgresServer.login(database));
        PostgresServer.execute(database, "TRUNCATE cairn_records; UPDATE cairn_head SET commits = 0");
        return store;
    }

    @Override
    protected ResCache reopened(ResCache closed) {
        store = PostgresResCache.open(PostgresServer.login(database));
        return store;
    }

    @AfterEach
    void closeStore() {
        if (store != null) {
            store.close();
        }
    }
}
