package cairn.testkit.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.session.net.NetworkConnector;
import cairn.session.net.ServerSettings;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import cairn.session.protocol.LoginException.Reason;
import cairn.session.protocol.Secret;
import cairn.testkit.server.Account;
import cairn.testkit.server.Dialect;
import cairn.testkit.server.Dialect.PasswordForm;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.PracticeServer;
import cairn.testkit.world.World;
import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The client against the practice server, over real TLS and UDP on loopback. */
@Timeout(180)
class OverSocketsTest {
    private static final World WORLD = World.generated(1);

    private final Set<Thread> earlierThreads = Thread.getAllStackTraces().keySet();
    private PracticeServer server;
    private NetworkConnector connector;

    @AfterEach
    void stop() {
        connector.close();
        server.close();
    }

    /** Each of the four accounts has a hash of its own kind. */
    @ParameterizedTest
    @EnumSource
    void everyHashWorksInEveryForm(PasswordForm form) {
        start(4, Dialect.DEFAULT.withPasswordForm(form));
        for (Account account : server.accounts()) {
            assertThat(connector.logIn(account.byPassword()).join().account()).isEqualTo(account.name());
        }
        assertFails(new Credentials.Password("alt1", Secret.of("wrong"), Optional.empty()), Reason.REFUSED);
    }

    @Test
    void aRememberedLoginWorksInDisguiseUntilItIsRevoked() {
        start(1, Dialect.DEFAULT.withDisguiseOnly(true));
        var device = new Credentials.Device(Secret.random(16, new Random(1)), "test");
        Login first = connector
                .logIn(new Credentials.Password("ALT1", Secret.of(Account.PASSWORD), Optional.of(device)))
                .join();
        var saved = new Credentials.Token(first.account(), first.token().orElseThrow());

        assertThat(connector.logIn(saved).join().account()).isEqualTo("alt1");
        assertThat(connector.logIn(saved).join().cookie()).isNotEqualTo(first.cookie());
        server.tell(operator -> operator.revokeTokens("alt1"));
        assertFails(saved, Reason.REFUSED);
    }

    @Test
    void anotherServersCertificateIsNotTrusted() {
        start(1, Dialect.DEFAULT);
        try (var other = PracticeServer.start(WORLD, PracticeOptions.of(1))) {
            reconfigure(ServerSettings.of(
                    "127.0.0.1:" + server.settings().authPort(),
                    other.settings().trust()));
            assertFails(server.accounts().get(0).byToken(), Reason.UNTRUSTED);
        }
    }

    @Test
    void aServerThatHasStoppedIsUnreachable() {
        start(1, Dialect.DEFAULT);
        Login login = connector.logIn(server.accounts().get(0).byToken()).join();
        server.close();

        assertFails(server.accounts().get(0).byToken(), Reason.UNREACHABLE);
        assertThat(listen(login).next(Event.Closed.class).ending()).isEqualTo(Ending.NO_ANSWER);
    }

    @Test
    void aPlainSessionNeedsThePlayersLeave() {
        start(1, Dialect.DEFAULT.withEncryption(false));
        assertThat(connect(0).next(Event.Closed.class).message()).contains("plain sessions");

        connector.allowPlain(true);
        assertThat(connect(0).next(Event.Connected.class).encrypted()).isFalse();
    }

    @Test
    void aClientThatIsTooOldIsToldSoAndCanClaimANewerProtocol() {
        start(1, Dialect.DEFAULT.withOldestProtocol(32));
        Event.Closed closed = connect(0).next(Event.Closed.class);
        assertThat(closed.ending()).isEqualTo(Ending.CLIENT_TOO_OLD);
        assertThat(closed.message()).startsWith("client too old");

        reconfigure(server.settings().withProtocolVersion(32).withPlainAllowed(true));
        assertThat(connect(0).next(Event.Connected.class).encrypted()).isTrue();
    }

    @Test
    void changesCharacterThroughAHandOverAndLogsOut() {
        start(1, Dialect.DEFAULT);
        Listener player = connect(0);
        player.play("Alt1");
        player.connection.switchCharacter();
        player.next(Event.HandedOver.class);
        player.play("Alt1b");

        ChatChannel party = player.party();
        player.connection.say(party, "Привет 🌲");
        assertThat(player.nextLine(party)).isEqualTo(new Event.ChatLine(party, Optional.empty(), true, "Привет 🌲"));
        player.connection.close();
        assertThat(player.next(Event.Closed.class).ending()).isEqualTo(Ending.LOGGED_OUT);
        awaitOffline();
    }

    @Test
    void sixtyFourAccountsShareOneThreadAndAreLoggedOutWithIt() {
        start(64, Dialect.DEFAULT);
        List<Listener> players = IntStream.range(0, 64).mapToObj(this::connect).toList();
        players.forEach(player -> player.next(Event.Connected.class));

        assertThat(threadsNamed("cairn-sockets")).isOne();
        while (threadsNamed("cairn-login") > 0) {
            pause();
        }
        connector.close();
        assertThat(threadsNamed("cairn-sockets")).isZero();
        assertThat(players).allMatch(player -> player.next(Event.Closed.class).ending() == Ending.LOGGED_OUT);
        awaitOffline();
    }

    private void start(int accounts, Dialect dialect) {
        server = PracticeServer.start(WORLD, PracticeOptions.of(accounts).withDialect(dialect));
        connector = new NetworkConnector(server.settings());
    }

    private void reconfigure(ServerSettings settings) {
        connector.close();
        connector = new NetworkConnector(settings);
    }

    private Listener connect(int account) {
        return listen(connector.logIn(server.accounts().get(account).byToken()).join());
    }

    private Listener listen(Login login) {
        return new Listener(connector.connect(login), OverSocketsTest::pause);
    }

    private void assertFails(Credentials credentials, Reason reason) {
        assertThatThrownBy(connector.logIn(credentials)::join)
                .cause()
                .isInstanceOfSatisfying(
                        LoginException.class,
                        e -> assertThat(e.reason()).as(e.getMessage()).isEqualTo(reason));
    }

    private void awaitOffline() {
        while (server.ask(
                operator -> server.accounts().stream().map(Account::name).anyMatch(operator::isOnline))) {
            pause();
        }
    }

    private long threadsNamed(String prefix) {
        return Sets.difference(Thread.getAllStackTraces().keySet(), earlierThreads).stream()
                .filter(thread -> thread.getName().startsWith(prefix))
                .count();
    }

    private static void pause() {
        assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
    }
}
