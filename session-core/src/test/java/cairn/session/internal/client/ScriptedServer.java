package cairn.session.internal.client;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ObjectRecord;
import cairn.session.internal.wire.SessionCipher;
import cairn.session.protocol.Secret;
import cairn.session.wire.Network;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The far end of one of the client's sockets: keeps what it is sent, and sends what the test tells it to. */
final class ScriptedServer implements Network.Port {
    private final ScriptedNetwork stage;
    private final InetSocketAddress host;
    private final Network.Receiver client;
    private final List<byte[]> received = new ArrayList<>();
    private SessionCipher cipher;
    private boolean acknowledging = true;
    private boolean closed;
    private int nextMessage;

    ScriptedServer(ScriptedNetwork stage, InetSocketAddress host, Network.Receiver client) {
        this.stage = stage;
        this.host = host;
        this.client = client;
    }

    byte[] greeting() {
        return received.get(0);
    }

    boolean isGreetedEncrypted() {
        return new ByteReader(greeting(), 3, greeting().length - 3).str().equals(Handshake.ENCRYPTED);
    }

    void accept(Secret cookie) {
        if (isGreetedEncrypted()) {
            var in = new ByteReader(greeting());
            in.skip(3 + Handshake.ENCRYPTED.length() + 3);
            assertThat(in.str()).isNotEmpty();
            cipher = SessionCipher.forServer(cookie, in.bytes(in.u8()));
            assertThat(cipher.open(in)).isPresent();
        }
        send(Datagram.begin(Datagram.HANDSHAKE).u8(Handshake.ACCEPTED));
    }

    void refuse(int code) {
        sendRaw(Datagram.begin(Datagram.HANDSHAKE)
                .u8(code)
                .str("come back later")
                .toByteArray());
        stage.tick();
    }

    void vanish() {
        client.unreachable();
        stage.tick();
    }

    void stopAcknowledging() {
        acknowledging = false;
    }

    void sendRaw(byte[] datagram) {
        if (!closed) {
            client.receive(datagram, host);
        }
    }

    void send(ByteWriter datagram) {
        sendRaw(cipher == null ? datagram.toByteArray() : cipher.wrap(datagram.toByteArray()));
    }

    void message(int type, ByteWriter payload) {
        send(Datagram.begin(Datagram.RELIABLE).u16(nextMessage++).u8(type).bytes(payload.toByteArray()));
    }

    void create(int id, String type, int parent, Object... arguments) {
        message(
                Message.NEW_WIDGET,
                write(new ByteWriter().i32(id).str(type).i32(parent).u8(0), arguments));
    }

    void tell(int id, String name, Object... arguments) {
        message(Message.TO_WIDGET, write(new ByteWriter().i32(id).str(name), arguments));
    }

    void destroy(int id) {
        message(Message.DESTROY_WIDGET, new ByteWriter().i32(id));
    }

    void define(int id, String resource) {
        message(Message.RESOURCE_ID, new ByteWriter().u16(id).str(resource).u16(1));
    }

    /** Widget 1 is the game and 2 its map view. */
    void enterWorld() {
        create(1, "gameui", 0, "Ylva", 7, "genus");
        create(2, "mapview", 1, new Tto.Coord(800, 600), new Tto.Coord(0, 0), 7);
    }

    void object(int flags, long id, int frame, ObjectRecord.Delta... deltas) {
        ByteWriter out = Datagram.begin(Datagram.OBJECT_DATA);
        new ObjectRecord(flags, id, frame, 0, List.of(deltas)).writeTo(out);
        send(out);
    }

    void place(long id, int frame, int x, int y) {
        object(
                0,
                id,
                frame,
                ObjectRecord.Delta.of(
                        ObjectRecord.Delta.MOVE, new ByteWriter().i32(x).i32(y).u16(0)));
    }

    void gridPart(int transfer, byte[] payload, int from, int to) {
        send(Datagram.begin(Datagram.MAP_DATA)
                .i32(transfer)
                .u16(from)
                .u16(payload.length)
                .bytes(payload, from, to - from));
    }

    void grid(byte[] payload) {
        gridPart(-1, payload, 0, payload.length);
    }

    /** The bodies of the datagrams of one type that have come since {@link #forget}, after a tick. */
    List<ByteReader> datagrams(int type) {
        stage.tick();
        return received.stream()
                .map(ByteReader::new)
                .filter(in -> in.u8() == type)
                .toList();
    }

    /** What has been said to widgets, each as its widget, name and arguments. */
    List<Tto.Items> orders() {
        var orders = new ArrayList<Tto.Items>();
        for (ByteReader in : datagrams(Datagram.RELIABLE)) {
            in.skip(Short.BYTES);
            if (in.u8() == Message.TO_WIDGET) {
                var order = new ArrayList<>(values(in.i32(), in.str()).values());
                order.addAll(Tto.readList(in));
                orders.add(new Tto.Items(order));
            }
        }
        return orders;
    }

    void forget() {
        received.clear();
    }

    boolean isClosed() {
        return closed;
    }

    static Tto.Items values(Object... values) {
        return new Tto.Items(Stream.of(values)
                .map(value -> value instanceof String text
                        ? Tto.of(text)
                        : value instanceof Integer number ? Tto.of(number.longValue()) : (Tto) value)
                .toList());
    }

    private static ByteWriter write(ByteWriter out, Object... arguments) {
        Tto.writeList(out, values(arguments).values());
        return out;
    }

    @Override
    public InetSocketAddress address() {
        return host;
    }

    @Override
    public void send(byte[] datagram, InetSocketAddress to) {
        if (cipher != null) {
            assertThat(datagram[0]).isEqualTo((byte) Datagram.SEALED);
            datagram = cipher.open(new ByteReader(datagram, 1, datagram.length - 1))
                    .orElseThrow();
        }
        received.add(datagram);
        if (acknowledging && datagram[0] == Datagram.RELIABLE) {
            ByteWriter ack = Datagram.begin(Datagram.ACK).bytes(datagram, 1, Short.BYTES);
            stage.execute(() -> send(ack));
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
