package cairn.testkit.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.SessionTile;
import cairn.session.auth.Trust;
import cairn.session.internal.auth.AuthClient;
import cairn.session.net.NetworkConnector;
import cairn.session.net.ServerSettings;
import cairn.session.protocol.Command;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Secret;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.world.World;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Over real TLS and UDP. */
@Timeout(120)
class PracticeServerTest {
    private static final World WORLD = World.generated(1);

    @Test
    void aClientFindsAServerAgainThatRestartsOnItsPortWithItsSeed() {
        Secret seed = PracticeServer.newSeed();
        ServerSettings settings;
        Account account;
        try (var first = PracticeServer.start(World.plain(), PracticeOptions.of(1), 0, seed)) {
            settings = first.settings();
            account = first.accounts().get(0);
            assertThatThrownBy(
                            () -> PracticeServer.start(World.plain(), PracticeOptions.of(1), settings.authPort(), seed))
                    .hasMessageContaining("cannot open port " + settings.authPort());
        }
        try (var second = PracticeServer.start(World.plain(), PracticeOptions.of(2), settings.authPort(), seed);
                var connector = new NetworkConnector(settings)) {
            assertThat(connector.logIn(account.byToken()).join().hosts().get(0).getPort())
                    .isEqualTo(second.gamePort());
        }
    }

    @Test
    void aClientLogsInReceivesGroundAndWalks() {
        try (var server = PracticeServer.start(WORLD, PracticeOptions.of(1).withSpeed(20));
                var connector = new NetworkConnector(server.settings())) {
            TestClient player = enter(connector, server.accounts().get(0));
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

    @Test
    void aConnectionThatTalksNonsenseOrStallsHoldsUpNoLogin() throws IOException {
        try (var server = PracticeServer.start(WORLD, PracticeOptions.of(1));
                var connector = new NetworkConnector(server.settings());
                var stalled = new Socket(GameServer.LOOPBACK, server.settings().authPort());
                var lost = new Socket(GameServer.LOOPBACK, server.settings().authPort())) {
            stalled.getOutputStream().write('H');
            lost.getOutputStream().write("GET / HTTP/1.0\r\n\r\n".getBytes(US_ASCII));

            assertThat(connector
                            .logIn(server.accounts().get(0).byPassword())
                            .join()
                            .account())
                    .isEqualTo("alt1");
        }
    }

    @Test
    void theCertificateAsAFileIsTrustedByNameToo(@TempDir Path folder) throws IOException {
        try (var server = PracticeServer.start(WORLD, PracticeOptions.of(1))) {
            Trust trust =
                    Trust.fromCertificate(Files.writeString(folder.resolve("practice.crt"), server.certificatePem()));
            var logins = new AuthClient("localhost", server.settings().authPort(), trust, new SecureRandom());

            assertThat(logins.logIn(server.accounts().get(0).byToken()).hosts())
                    .containsExactly(new InetSocketAddress(GameServer.LOOPBACK, server.gamePort()));
        }
    }

    @Test
    void stoppingTellsThoseStillOnline() {
        var server = PracticeServer.start(WORLD, PracticeOptions.of(1));
        try (var connector = new NetworkConnector(server.settings())) {
            TestClient player = enter(connector, server.accounts().get(0));

            server.close();
            await(player, () -> player.ending().isPresent());

            assertThat(player.ending()).contains(Ending.ENDED_BY_SERVER);
            assertThatThrownBy(() -> server.tell(operator -> {})).hasMessageContaining("has stopped");
        } finally {
            server.close();
        }
    }

    @Test
    void vanishingLooksLikeAnOutageWhichAClientRetries() {
        try (var server = PracticeServer.start(WORLD, PracticeOptions.of(1));
                var connector = new NetworkConnector(server.settings())) {
            TestClient player = enter(connector, server.accounts().get(0));

            server.vanish();
            player.connection.send(new Command.CheckLink());
            await(player, () -> player.ending().isPresent());

            assertThat(player.ending()).contains(Ending.LOST);
        }
    }

    private static TestClient enter(Connector connector, Account account) {
        var player =
                new TestClient(connector, connector.logIn(account.byToken()).join());
        await(player, () -> player.isOffered(account.characters().get(0)));
        player.connection.play(account.characters().get(0));
        await(player, player::hasBody);
        return player;
    }

    private static void await(TestClient player, BooleanSupplier condition) {
        for (player.drain(); !condition.getAsBoolean(); player.drain()) {
            assertThat(player.ending()).isEmpty();
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
        }
    }
}
