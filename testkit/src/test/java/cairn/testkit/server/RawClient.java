package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ReliableStream;
import cairn.session.protocol.Login;
import cairn.session.wire.Network;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A plain session that sends whatever it is told to, and is silent otherwise. */
final class RawClient {
    final List<byte[]> received = new ArrayList<>();
    final List<Message> messages = new ArrayList<>();

    private final PracticeRig practice;
    private final Login login;
    private final Network network;
    private final Network.Port port;
    private final ReliableStream stream;
    private final Map<String, Integer> widgets = new HashMap<>();
    private int reply = Handshake.NO_ANSWER;

    RawClient(PracticeRig practice, Login login) {
        this.practice = practice;
        this.login = login;
        network = practice.server.network();
        port = practice.server.network().connect(login.hosts().get(0), (datagram, from) -> receive(datagram));
        stream = new ReliableStream(
                out -> port.send(out.toByteArray(), login.hosts().get(0)), 0);
    }

    @CanIgnoreReturnValue
    static RawClient playing(PracticeRig practice, int number) {
        var client = new RawClient(practice, practice.logIn(number));
        assertThat(client.greet(Handshake.GAME, Handshake.CURRENT_VERSION, "alt" + number))
                .isZero();
        client.tell("charlist", "play", Tto.of("Alt" + number));
        return client;
    }

    /** Returns the server's code. */
    int greet(String protocol, int version, String account) {
        reply = Handshake.NO_ANSWER;
        send(new Handshake(protocol, version, List.of()).plain(account, login.cookie()));
        return reply;
    }

    /** Sends to the newest widget of a type. */
    void tell(String type, String name, Tto... arguments) {
        stream.send(Message.toWidget(widgets.get(type), name, arguments));
        stream.tick(network.now());
        practice.pass(0.02);
    }

    void send(byte[] datagram) {
        port.send(datagram, login.hosts().get(0));
        practice.pass(0.02);
    }

    private void receive(byte[] datagram) {
        received.add(datagram);
        var in = new ByteReader(datagram);
        switch (in.u8()) {
            case Datagram.HANDSHAKE -> reply = in.u8();
            case Datagram.ACK -> stream.receiveAck(in);
            case Datagram.RELIABLE -> stream.receive(in, network.now()).forEach(this::keep);
            default -> {}
        }
    }

    private void keep(Message message) {
        messages.add(message);
        if (message.type() == Message.NEW_WIDGET) {
            ByteReader in = message.reader();
            int id = in.i32();
            widgets.put(in.str(), id);
        }
    }
}
