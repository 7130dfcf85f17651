package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ObjectRecord;
import cairn.session.internal.wire.ReliableStream;
import cairn.session.protocol.Login;
import cairn.session.wire.Network;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A plain session that sends whatever it is told to, and is silent otherwise. */
final class RawClient {
    private record Widget(int id, String type, List<Tto> arguments) {}

    final List<byte[]> received = new ArrayList<>();
    final List<Message> messages = new ArrayList<>();
    final Map<Integer, String> resources = new HashMap<>();
    final Map<Long, ObjectRecord> records = new HashMap<>();

    /** The type of each widget as it was created, and with a minus sign as it was destroyed. */
    final List<String> history = new ArrayList<>();

    private final PracticeRig practice;
    private final Login login;
    private final Network network;
    private final Network.Port port;
    private final ReliableStream stream;
    private final List<Widget> widgets = new ArrayList<>();
    private final Set<Integer> destroyed = new HashSet<>();
    private boolean acknowledging;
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
        tell(newest(type), name, arguments);
    }

    void press(String button) {
        tell(
                widgets.stream()
                        .filter(widget -> widget.type().equals("btn")
                                && widget.arguments().contains(Tto.of(button)))
                        .findFirst()
                        .orElseThrow(),
                "activate");
    }

    boolean has(String type) {
        return widgets.stream().anyMatch(widget -> widget.type().equals(type) && !destroyed.contains(widget.id()));
    }

    List<Tto> argumentsOf(String type) {
        return newest(type).arguments();
    }

    /** The arguments of each message of this name to a widget of this type. */
    List<List<Tto>> told(String type, String name) {
        return messages.stream()
                .filter(message -> message.type() == Message.TO_WIDGET)
                .map(Message::reader)
                .filter(in -> typeOf(in.i32()).equals(type) && in.str().equals(name))
                .map(Tto::readList)
                .toList();
    }

    /** From now on it acknowledges messages and objects, as a real client does. */
    void acknowledge() {
        acknowledging = true;
        network.drive(() -> {
            stream.tick(network.now());
            return true;
        });
    }

    private void tell(Widget widget, String name, Tto... arguments) {
        stream.send(Message.toWidget(widget.id(), name, arguments));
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
            case Datagram.OBJECT_DATA -> {
                if (acknowledging) {
                    keepAndAcknowledge(in);
                }
            }
            default -> {}
        }
    }

    private void keepAndAcknowledge(ByteReader in) {
        ByteWriter ack = Datagram.begin(Datagram.OBJECT_ACK);
        while (in.hasRemaining()) {
            ObjectRecord record = ObjectRecord.read(in);
            records.put(record.id(), record);
            ack.i32((int) record.id()).i32(record.frame());
        }
        port.send(ack.toByteArray(), login.hosts().get(0));
    }

    private void keep(Message message) {
        messages.add(message);
        ByteReader in = message.reader();
        if (message.type() == Message.NEW_WIDGET) {
            int id = in.i32();
            String type = in.str();
            in.skip(Integer.BYTES);
            var unusedPlacement = Tto.readList(in);
            widgets.add(new Widget(id, type, Tto.readList(in)));
            history.add(type);
        } else if (message.type() == Message.DESTROY_WIDGET) {
            int id = in.i32();
            destroyed.add(id);
            history.add("-" + typeOf(id));
        } else if (message.type() == Message.RESOURCE_ID) {
            resources.put(in.u16(), in.str());
        }
    }

    private String typeOf(int id) {
        return widgets.stream()
                .filter(widget -> widget.id() == id)
                .findFirst()
                .map(Widget::type)
                .orElse("root");
    }

    private Widget newest(String type) {
        return Lists.reverse(widgets).stream()
                .filter(widget -> widget.type().equals(type))
                .findFirst()
                .orElseThrow();
    }
}
