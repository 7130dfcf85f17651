package cairn.session.internal.client;

import static cairn.session.internal.client.ScriptedServer.values;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Secret;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandOverTest {
    private static final Secret COOKIE = Secret.of(new byte[] {1, 2, (byte) 0xab});

    private final ScriptedNetwork stage = ScriptedNetwork.connected(true);
    private final ScriptedServer old = stage.peer();

    @Test
    void theNewSessionIsAnsweredAtOnceButHeardOnlyAfterTheOrder() {
        ScriptedServer next = offer();
        assertThat(next.isGreetedEncrypted()).isTrue();
        assertThat(new String(next.greeting(), ISO_8859_1)).contains("alice").doesNotContain("alias");
        next.accept(COOKIE);
        next.tell(0, "msg", "from the new");
        old.tell(0, "msg", "from the old");
        stage.passMillis(50);
        assertThat(old.orders()).containsExactly(values(9, "res", 0));
        assertThat(next.datagrams(Datagram.ACK)).hasSize(1);
        assertThat(stage.events()).containsExactly(new Event.Notice("from the old", false));

        old.tell(9, "exec");
        old.tell(0, "msg", "too late");
        stage.passMillis(3_000);
        assertThat(stage.events()).containsExactly(new Event.HandedOver(), new Event.Notice("from the new", false));
        assertThat(List.of(old.isClosed(), next.isClosed())).containsExactly(true, false);
    }

    @Test
    void aRefusalIsReportedToTheOldServerAndPlainIsNotTried() {
        offer().refuse(Handshake.COOKIE_EXPIRED);
        assertThat(old.orders()).containsExactly(values(9, "res", Handshake.COOKIE_EXPIRED));
        assertThat(stage.peers).hasSize(2);
        assertThat(stage.events()).isEmpty();
    }

    @Test
    void aWithdrawnOfferClosesTheNewSession() {
        ScriptedServer next = offer();
        next.accept(COOKIE);
        next.tell(0, "msg", "never heard");
        old.destroy(9);
        stage.passMillis(3_000);
        assertThat(List.of(old.isClosed(), next.isClosed())).containsExactly(false, true);
        assertThat(stage.events()).isEmpty();
    }

    @Test
    void theOldServersGoodbyeMayOvertakeItsOrder() {
        offer().accept(COOKIE);
        old.send(Datagram.begin(Datagram.CLOSE));
        assertThat(stage.events()).containsExactly(new Event.HandedOver());
    }

    @Test
    void anOfferMadeByTheNewSessionWaitsItsTurn() {
        ScriptedServer next = offer();
        next.accept(COOKIE);
        next.create(4, "sess", 0, "127.0.0.1", 1873, "0102AB");
        stage.tick();
        assertThat(stage.peers).hasSize(2);

        old.tell(9, "exec");
        stage.tick();
        stage.peer().accept(COOKIE);
        next.tell(4, "exec");
        assertThat(stage.peer().address().getPort()).isEqualTo(1873);
        assertThat(stage.events()).containsExactly(new Event.HandedOver(), new Event.HandedOver());
    }

    @Test
    void loggingOutClosesBoth() {
        offer().accept(COOKIE);
        stage.connection.close();
        stage.passMillis(3_000);
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOGGED_OUT);
        assertThat(stage.isEmpty()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"192.0.2.1", "game.invalid", ""})
    void aServerOnThisComputerCannotLeadOffIt(String host) {
        old.create(9, "sess", 0, host, 1872, "00");
        assertThat(old.orders()).containsExactly(values(9, "res", Handshake.NO_ANSWER));
        assertThat(stage.peers).hasSize(1);
    }

    private ScriptedServer offer() {
        old.create(9, "sess", 0, "127.0.0.1", 1872, Tto.Bytes.of(COOKIE.reveal()));
        stage.tick();
        return stage.peer();
    }
}
