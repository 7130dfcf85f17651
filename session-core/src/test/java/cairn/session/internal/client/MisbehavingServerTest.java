package cairn.session.internal.client;

import static cairn.session.internal.wire.Vectors.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.Vectors;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.SessionPoint;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Bytes;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.BeforeTry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MisbehavingServerTest {
    private static final SessionGrid HERE = new SessionGrid(0, 0);
    private static final List<String> TYPES =
            List.of("charlist", "gameui", "mapview", "buddy", "schan", "mchat", "pchat", "pmchat", "other");
    private static final List<String> NAMES =
            List.of("add", "rm", "msg", "msg2", "err", "log", "sfx", "map-mark", "polowner", "plob", "move", "exec");

    private ScriptedNetwork stage;
    private ScriptedServer server;

    @BeforeEach
    @BeforeTry
    void connect() {
        stage = ScriptedNetwork.connected(false);
        server = stage.peer();
        server.define(Payloads.TILESET, "gfx/tiles/grass");
        server.enterWorld();
    }

    @Property(seed = "7", tries = 200)
    void noBytesCostMoreThanTheirMessage(@ForAll long seed) {
        var random = new Random(seed);
        for (int i = 0; i < 100; i++) {
            var noise = new ByteWriter();
            random.ints(random.nextInt(40), 0, random.nextBoolean() ? 6 : 256).forEach(noise::u8);
            server.message(random.nextInt(20), noise);
            // A well-formed goodbye or a numbered message is the server's right, and would be obeyed.
            int type = random.nextInt(12);
            if (type != Datagram.CLOSE && type != Datagram.RELIABLE) {
                server.send(Datagram.begin(type).bytes(noise.toByteArray()));
            }
        }
        server.sendRaw(new byte[0]);
        assertStillListening();
    }

    @Property(seed = "8", tries = 100)
    void noArgumentsCostMoreThanTheirMessage(@ForAll long seed) {
        var random = new Random(seed);
        List<Object> values = List.of(
                Tto.NIL,
                0,
                1,
                -1,
                70_000,
                Tto.of(Double.NaN),
                "",
                "in",
                new Tto.Coord(1, 2),
                Tto.Bytes.EMPTY,
                new Tto.Uid(1),
                new Tto.ResourceId(Payloads.TILESET),
                new Tto.Resource("", 0xffff),
                Tto.Items.of());
        for (int i = 0; i < 300; i++) {
            Object[] arguments = random.ints(random.nextInt(6), 0, values.size())
                    .mapToObj(values::get)
                    .toArray();
            int id = random.nextInt(6);
            switch (random.nextInt(8)) {
                case 0, 1 -> server.create(id, TYPES.get(random.nextInt(TYPES.size())), random.nextInt(6), arguments);
                case 2 ->
                    server.message(
                            Message.ATTACH_WIDGET, new ByteWriter().i32(id).i32(random.nextInt(6)));
                default -> server.tell(id, NAMES.get(random.nextInt(NAMES.size())), arguments);
            }
        }
        server.create(
                7,
                "sess",
                0,
                random.ints(3, 0, values.size()).mapToObj(values::get).toArray());
        assertStillListening();
    }

    @Property(seed = "9", tries = 300)
    void aDamagedGridCostsOnlyItself(@ForAll long seed) {
        byte[] plots = Bytes.concat(
                Payloads.layer(
                        "pi", new ByteWriter().u8(0).u16(Payloads.TILESET).u8(255)),
                Payloads.layer("p", new ByteWriter().bytes(Vectors.hex("000101010303ff00005a5a6464ff"))));
        var random = new Random(seed);
        byte[] layers = Bytes.concat(plots, Payloads.levelLayers(1, 0));
        byte[] payload = Payloads.of(HERE, random.nextBoolean() ? layers : Payloads.compressed(layers));
        for (int i = 0; i < 10; i++) {
            stage.connection.requestGrid(HERE);
            stage.tick();
            server.grid(damaged(payload, 80, random));
            assertStillListening();
        }
    }

    @Property(seed = "10", tries = 30)
    void damagedObjectsCostOnlyTheirDatagram(@ForAll long seed) {
        var random = new Random(seed);
        Vectors.cases("objects")
                .flatMap(vector -> Vectors.list(vector.getPayload().get("steps")).stream())
                .map(step -> bytes(step, "datagram"))
                .forEach(datagram -> IntStream.range(0, 10)
                        .forEach(i -> server.send(Datagram.begin(Datagram.OBJECT_DATA)
                                .bytes(damaged(datagram, datagram.length, random), 1, datagram.length - 1))));
        assertStillListening();
    }

    @Test
    void anUnknownMessageIsAcknowledgedAndSkipped() {
        server.message(9, new ByteWriter().str("retired"));
        stage.passMillis(30);
        assertThat(Iterables.getLast(server.datagrams(Datagram.ACK)).u16()).isEqualTo(3);
        assertStillListening();
    }

    @Test
    void aLongTextIsCutAndALongNameIsRefused() {
        assertStillListening();
        server.tell(0, "err", "a" + "🌲".repeat(9000));
        server.create(3, "mchat", 1, "x".repeat(257));
        server.tell(0, "sfx", new Tto.Resource("x".repeat(257), 1));
        server.place(9, 1, 0, 0);
        assertThat(stage.events())
                .startsWith(new Event.Notice("a" + "🌲".repeat(2047), true))
                .hasSize(2);
        server.tell(1, "map-mark", 9, Tto.NIL, Payloads.TILESET, "Well", Tto.Bytes.of(new byte[4097]));
        assertThat(stage.events()).isEmpty();
    }

    @Test
    void anEndlessCharacterListStopsGrowing() {
        server.create(3, "charlist", 0);
        IntStream.range(0, 2000).forEach(i -> server.tell(3, "add", "name" + i));
        assertThat(Iterables.getLast(stage.events(Event.CharactersOffered.class))
                        .names())
                .hasSize(1000);
    }

    @Test
    void ordersThatPileUpUnacknowledgedEndTheSession() {
        server.stopAcknowledging();
        IntStream.range(0, 4097).forEach(i -> stage.connection.walkTo(SessionPoint.ORIGIN));
        assertThat(stage.closed().ending()).isEqualTo(Ending.LOST);
    }

    @Test
    void endlessObjectsEndTheSession() {
        assertEndedBy(i -> server.place(i, 1, 0, 0), Ending.BROKEN, "32768 objects");
    }

    @Test
    void endlessWidgetsEndTheSession() {
        assertEndedBy(i -> server.create(3 + i, "label", 1), Ending.BROKEN, "32768 widgets");
    }

    @Test
    void endlessChannelsEndTheSession() {
        assertEndedBy(i -> server.create(3 + i, "pchat", 1), Ending.BROKEN, "256 chat channels");
    }

    @Test
    void endlessHandOversEndTheSession() {
        assertEndedBy(i -> server.create(3, "sess", 0, "127.0.0.1", 1872, "00"), Ending.BROKEN, "16 offers");
    }

    @Test
    void eventsThatNobodyTakesEndTheSession() {
        String text = "x".repeat(4000);
        assertEndedBy(i -> server.tell(0, "err", i < 3000 ? text : ""), Ending.LOST, "kept up with");
    }

    @Test
    void eventsThatAreTakenNeverDo() {
        for (int i = 0; i < 3000; i++) {
            server.tell(0, "err", "x".repeat(4000));
            assertThat(stage.events(Event.Notice.class)).hasSize(1);
        }
    }

    private void assertEndedBy(IntConsumer excess, Ending ending, String message) {
        IntStream.range(0, 33_000).forEach(excess);
        stage.passMillis(3_000);
        Event.Closed closed = stage.closed();
        assertThat(closed.ending()).isEqualTo(ending);
        assertThat(closed.message()).contains(message);
        assertThat(stage.isEmpty()).isTrue();
    }

    private void assertStillListening() {
        stage.passMillis(100);
        server.tell(0, "err", "still here");
        assertThat(stage.events()).endsWith(new Event.Notice("still here", true));
    }

    private static byte[] damaged(byte[] bytes, int within, Random random) {
        byte[] copy = bytes.clone();
        random.ints(1 + random.nextInt(3), 0, Math.min(within, bytes.length))
                .forEach(at -> copy[at] = (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(3) - 1));
        return copy;
    }
}
