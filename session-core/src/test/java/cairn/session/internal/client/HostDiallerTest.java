package cairn.session.internal.client;

import static cairn.session.internal.client.ScriptedNetwork.COOKIE;
import static cairn.session.internal.client.ScriptedNetwork.HOST;
import static cairn.session.internal.client.ScriptedNetwork.PLAIN_ALLOWED;
import static cairn.session.internal.client.ScriptedNetwork.login;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Message;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Command;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import com.google.common.primitives.Bytes;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A session's beginning and end. */
class HostDiallerTest {
    private static final InetSocketAddress SECOND_HOST = new InetSocketAddress(HOST.getAddress(), 1872);

    @Test
    void opensWithASessionKeyAndItsName() {
        var stage = new ScriptedNetwork(login(true, HOST), PLAIN_ALLOWED);
        assertThat(stage.peer().isGreetedEncrypted()).isTrue();
        stage.peer().accept(COOKIE);
        List<ByteReader> messages = stage.peer().datagrams(Datagram.RELIABLE);

        ByteReader first = messages.get(0);
        assertThat(List.of(first.u16(), first.u8())).containsExactly(0, Message.SESSION_KEY);
        Tto.Pairs key = Tto.read(first).as(Tto.Pairs.class);
        assertThat(Stream.of("kty", "crv", "alg").map(name -> key.get(name).asText()))
                .containsExactly("EC", "P-256", "ES256");
        assertThat(Stream.of("x", "y").map(name -> key.get(name).asText()))
                .allMatch(number -> number.matches("[\\w-]{43}"));
        ByteReader second = messages.get(1);
        assertThat(List.<Object>of(second.u16(), second.u8(), second.str(), second.str()))
                .containsExactly(1, Message.USER_AGENT, "conf.id", "Cairn");
    }

    @ParameterizedTest
    @CsvSource({
        "1, REFUSED, does not know this login",
        "2, ALREADY_LOGGED_IN, already logged in",
        "3, NO_ANSWER, does not answer",
        "4, CLIENT_TOO_OLD, client too old: the server refuses protocol 31",
        "5, REFUSED, expired",
        "6, REFUSED, come back later",
        "99, REFUSED, code 99"
    })
    void explainsEachRefusalAndNeverShowsTheCookieUnasked(int code, Ending ending, String message) {
        var stage = new ScriptedNetwork(login(true, HOST), ClientOptions.DEFAULT);
        stage.peer().refuse(code);

        Event.Closed closed = stage.closed();
        assertThat(closed.ending()).isEqualTo(ending);
        assertThat(closed.message()).contains(message);
        assertThat(stage.peers).hasSize(1);
        assertThat(Bytes.indexOf(stage.peer().greeting(), COOKIE.reveal())).isNegative();
        assertThat(stage.isEmpty()).isTrue();
    }

    @Test
    void sendsNothingWhereOnlyAPlainSessionIsOnOffer() {
        var stage = new ScriptedNetwork(login(false, HOST), ClientOptions.DEFAULT);
        assertThat(stage.closed().ending()).isEqualTo(Ending.ENCRYPTION_REFUSED);
        assertThat(stage.peers).isEmpty();
    }

    @Test
    void fallsBackOnPlainWithLeaveAndClaimsTheProtocolThatItIsGiven() {
        var stage = new ScriptedNetwork(login(true, HOST), new ClientOptions(77, true));
        stage.peer().refuse(Handshake.TOO_OLD);

        assertThat(stage.peer().greeting())
                .isEqualTo(new Handshake("Hafen/Cairn", 77, List.of()).plain("alice", COOKIE));
        stage.peer().accept(COOKIE);
        assertThat(stage.events()).containsExactly(new Event.Connected(false));
    }

    @Test
    void onlySilenceMovesOnToTheNextHost() {
        var stage = new ScriptedNetwork(login(true, HOST, SECOND_HOST, HOST), ClientOptions.DEFAULT);
        stage.passMillis(9_990);
        assertThat(stage.peers).hasSize(1);
        assertThat(stage.peer().datagrams(Datagram.HANDSHAKE))
                .hasSize(5)
                .extracting(ByteReader::rest)
                .allMatch(body -> Bytes.indexOf(stage.peer().greeting(), body) == 1);

        stage.passMillis(20);
        assertThat(stage.peer().address()).isEqualTo(SECOND_HOST);
        stage.peer().refuse(Handshake.BAD_COOKIE);
        assertThat(stage.closed().ending()).isEqualTo(Ending.REFUSED);
        assertThat(stage.peers).hasSize(2);
    }

    @Test
    void anEncryptedSessionBelievesNoPlainDatagram() {
        var stage = new ScriptedNetwork(login(true, HOST), ClientOptions.DEFAULT);
        stage.peer().sendRaw(new byte[] {Datagram.HANDSHAKE, Handshake.ACCEPTED});
        assertThat(stage.events()).isEmpty();

        stage.peer().accept(COOKIE);
        stage.peer().sendRaw(new byte[] {Datagram.CLOSE});
        stage.peer().refuse(Handshake.BAD_COOKIE);
        assertThat(stage.events()).containsExactly(new Event.Connected(true));
    }

    @Test
    void beatsWhileTheServerTalks() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        for (int second = 0; second < 10; second++) {
            stage.peer().send(Datagram.begin(Datagram.HEARTBEAT));
            stage.passMillis(1000);
        }
        assertThat(stage.peer().datagrams(Datagram.HEARTBEAT)).hasSize(2);
        assertThat(stage.peer().datagrams(Datagram.RELIABLE)).isEmpty();
    }

    @Test
    void outlastsMereSilence() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.passMillis(120_000);
        assertThat(stage.events()).isEmpty();
    }

    @Test
    void findsOutThatTheServerHasGoneEvenWithNothingToSay() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.peer().stopAcknowledging();
        stage.passMillis(6_900);
        assertThat(stage.events()).isEmpty();
        stage.passMillis(200);
        assertThat(stage.events()).containsExactly(new Event.LinkChanged(true));
        stage.passMillis(26_800);
        assertThat(stage.events()).isEmpty();
        stage.passMillis(200);
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOST);
        assertThat(stage.isEmpty()).isTrue();
    }

    @Test
    void afterASleepADeadSessionIsQuietAtOnceAndLostWithinSeconds() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.peer().stopAcknowledging();
        stage.sleepMillis(600_000);
        stage.peer().send(Datagram.begin(Datagram.HEARTBEAT)); // It was queued before the sleep.
        assertThat(stage.events()).containsExactly(new Event.LinkChanged(true));
        stage.passMillis(4_100);
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOST);
    }

    @Test
    void aSessionThatSurvivedASleepGoesOn() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.sleepMillis(20_000);
        stage.passMillis(10_000);
        assertThat(stage.events()).containsExactly(new Event.LinkChanged(true), new Event.LinkChanged(false));
    }

    @Test
    void givingUpEndsTheSessionAsLostAtOnce() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.connection.send(new Command.GiveUpLink());
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOST);
    }

    @Test
    void aClosedPortIsALostConnection() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.peer().vanish();
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOST);
    }

    @Test
    void answersTheServersGoodbyeOnce() {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.peer().send(Datagram.begin(Datagram.CLOSE));
        stage.passMillis(3_000);
        assertThat(stage.peer().datagrams(Datagram.CLOSE)).hasSize(1);
        assertThat(stage.closed().ending()).isEqualTo(Ending.ENDED_BY_SERVER);
        assertThat(stage.isEmpty()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"700, 2", "5000, 5"})
    void repeatsItsGoodbyeUntilAnsweredOrFiveTimes(int answerAfterMillis, int goodbyes) {
        ScriptedNetwork stage = ScriptedNetwork.connected(true);
        stage.connection.close();
        stage.passMillis(answerAfterMillis);
        stage.peer().send(Datagram.begin(Datagram.CLOSE));

        assertThat(stage.peer().datagrams(Datagram.CLOSE)).hasSize(goodbyes);
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOGGED_OUT);
        assertThat(stage.isEmpty()).isTrue();
    }

    @Test
    void closingDuringTheHandshakeTriesNoOtherHost() {
        var stage = new ScriptedNetwork(login(true, HOST, SECOND_HOST), PLAIN_ALLOWED);
        stage.connection.close();
        stage.passMillis(15_000);
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOGGED_OUT);
        assertThat(stage.peers).hasSize(1);
    }
}
