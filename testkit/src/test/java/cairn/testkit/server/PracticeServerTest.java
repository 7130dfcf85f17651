package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SessionTile;
import cairn.session.net.NetworkConnector;
import cairn.session.protocol.Connector;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.world.World;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Over real TLS and UDP. */
@Timeout(120)
class PracticeServerTest {
    private static final World WORLD = World.generated(1);

    @Test
    void aClientLogsInReceivesGroundAndWalks() {
        try (var server = PracticeServer.start(WORLD, PracticeOptions.of(1).withSpeed(20));
                var connector = new NetworkConnector(server.settings())) {
            Player player = enter(connector, server.accounts().get(0));
            SessionTile start = player.body().position().tile();
            Whereabouts before =
                    server.ask(operator -> operator.whereabouts("alt1")).orElseThrow();

            player.connection.walkTo(SessionPoint.centreOf(start.plus(7, -3)));
            await(player, () -> {
                player.connection.requestGrid(start.grid());
                return player.grids.containsKey(start.grid())
                        && player.body().position().tile().equals(start.plus(7, -3))
                        && !player.body().isMoving();
            });

            assertThat(player.grids.get(start.grid()).grid())
                    .isEqualTo(WORLD.grid(before.tile().grid()).orElseThrow().grid());
            assertThat(server.ask(operator -> operator.whereabouts("alt1")).map(Whereabouts::tile))
                    .contains(before.tile().plus(7, -3));
        }
    }

    private static Player enter(Connector connector, Account account) {
        var player = new Player(connector, connector.logIn(account.byToken()).join());
        await(player, () -> player.isOffered(account.characters().get(0)));
        player.connection.play(account.characters().get(0));
        await(player, player::hasBody);
        return player;
    }

    private static void await(Player player, BooleanSupplier condition) {
        for (player.drain(); !condition.getAsBoolean(); player.drain()) {
            assertThat(player.ending()).isEmpty();
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
        }
    }
}
