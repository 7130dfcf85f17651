package cairn.tools.postgres;

import static cairn.tools.postgres.PostgresServer.login;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.ResCacheContract;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

final class PostgresResCacheTest extends ResCacheContract {
    private final PostgresServer server = PostgresServer.shared();
    private final PostgresAddress database = server.newDatabase();

    @Override
    protected ResCache open() {
        return PostgresResCache.openOrCreate(login(database));
    }

    @Test
    void aCommitAndAPrefetchEachTakeOneRoundTrip() throws IOException {
        try (SlowLink link = new SlowLink(server.port(), Duration.ZERO);
                ResCache store = PostgresResCache.open(login(link.to(database)))) {
            link.roundTrips();
            store.commit(
                    0, new Batch().put("a", new byte[1]).put("b", new byte[2]).delete("c"));
            assertThat(link.roundTrips()).isOne();

            store.prefetch(List.of("a", "b"));
            assertThat(store.read("a")).contains(new byte[1]);
            assertThat(store.read("b")).contains(new byte[2]);
            assertThat(link.roundTrips()).isOne();
        }
    }

    @Test
    void aDroppedConnectionFailsOneCallAndFreesTheTurn() throws IOException {
        try (SlowLink link = new SlowLink(server.port(), Duration.ZERO);
                ResCache store = PostgresResCache.open(login(link.to(database)))) {
            assertThatThrownBy(() -> store.reserved(() -> {
                        link.dropAtTurn(2);
                        return store.commit(0, new Batch().put("lost", new byte[1]));
                    }))
                    .isInstanceOf(UnreachableException.class);

            assertThat(store.commit(0, new Batch())).isTrue();
            assertThat(store.list("")).isEmpty();
        }
    }

    @Test
    void aGuestReadsAndIsToldWhyItCannotWrite() {
        try (ResCache guest = PostgresResCache.open(login(server.newRole("gus", "IN ROLE guests", database)))) {
            assertThat(guest.head()).isZero();
            assertThatThrownBy(() -> guest.commit(0, new Batch())).hasMessageContaining("gus may only read");
        }
    }

    @Test
    void nobodyIsAloneWhileTheStoreIsOpen() {
        assertThatThrownBy(() -> PostgresResCache.alone(login(database), ResCache::head))
                .hasMessageContaining("in use");
    }
}
