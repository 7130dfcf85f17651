package cairn.testkit.wire;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.internal.wire.Handshake;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.Account;
import cairn.testkit.server.Dialect;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The client against the practice server in memory, over links that lose a fifth of all datagrams and jumble the rest. */
class OverABadLinkTest {
    private static final World WORLD = World.generated(1);

    private SimulatedServer server;
    private int pauses;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void everyLineArrivesOnceAndInOrderBetweenHandOvers(long seed) {
        Dialect dialect = Dialect.DEFAULT.withEncryption(seed % 2 == 0);
        server = new SimulatedServer(WORLD, PracticeOptions.of(2).withDialect(dialect), LinkFaults.NONE, seed);
        Listener speaker = enter(0);
        Listener hearer = enter(1);
        ChatChannel speaking = speaker.party();
        server.setFaults(LinkFaults.BAD);

        for (int round = 0; round < 3; round++) {
            ChatChannel hearing = hearer.party();
            // The longer ones come back in fragments.
            List<String> lines =
                    IntStream.range(0, 30).mapToObj(i -> i + "é".repeat(30 * i)).toList();
            lines.forEach(line -> speaker.connection.say(speaking, line));
            for (String line : lines) {
                assertThat(hearer.nextLine(hearing))
                        .isEqualTo(new Event.ChatLine(hearing, Optional.of("Alt1"), false, line));
            }
            // One handshake in 160 loses all five tries. The old session then goes on, and can be offered another.
            do {
                server.operator().handOver("alt2");
                server.advance(Duration.ofSeconds(15));
                pause();
            } while (!hearer.hasWaiting(Event.HandedOver.class));
            hearer.next(Event.HandedOver.class);
        }
        hearer.connection.close();
        assertThat(hearer.next(Event.Closed.class).ending()).isEqualTo(Ending.LOGGED_OUT);
    }

    @Test
    void anOutageIsOutlastedIfItIsShort() {
        server = new SimulatedServer(WORLD, PracticeOptions.of(1), LinkFaults.NONE, 1);
        Listener player = enter(0);
        ChatChannel party = player.party();
        server.setReachable(false);
        player.connection.say(party, "anyone?");
        server.advance(Duration.ofSeconds(10));
        server.setFaults(LinkFaults.BAD);
        server.setReachable(true);

        assertThat(player.nextLine(party).text()).isEqualTo("anyone?");
    }

    private Listener enter(int index) {
        Account account = server.accounts().get(index);
        Connector connector = server.connector(new ClientOptions(Handshake.CURRENT_VERSION, true));
        CompletableFuture<Login> login = connector.logIn(account.byToken());
        pause();
        var player = new Listener(connector.connect(login.getNow(null)), this::pause);
        player.play(account.characters().get(0));
        return player;
    }

    private void pause() {
        assertThat(++pauses).isLessThan(20_000);
        server.advance(Duration.ofMillis(20));
    }
}
