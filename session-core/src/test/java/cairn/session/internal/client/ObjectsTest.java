package cairn.session.internal.client;

import static cairn.session.internal.wire.Vectors.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.ObjectRecord;
import cairn.session.internal.wire.ObjectRecord.Delta;
import cairn.session.internal.wire.Vectors;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ObjectsTest {
    private static final double WORLD_UNITS = 11.0 / SessionPoint.PER_TILE;

    private final ScriptedNetwork stage = ScriptedNetwork.connected(false);
    private final ScriptedServer server = stage.peer();
    private final Map<Long, GameObject> seen = new HashMap<>();

    static Stream<Named<JsonObject>> vectors() {
        return Vectors.cases("objects");
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void readsAndAppliesRecordsAsTheOfficialClientDoes(JsonObject vector) {
        for (JsonObject step : Vectors.list(vector.get("steps"))) {
            var in = new ByteReader(bytes(step, "datagram"));
            in.skip(1);
            for (JsonObject expected : Vectors.list(step.get("records"))) {
                ObjectRecord record = ObjectRecord.read(in);
                var written = new ByteWriter();
                record.writeTo(written);
                assertRecord(record, expected);
                assertRecord(ObjectRecord.read(new ByteReader(written.toByteArray())), expected);
            }
            assertThat(in.remaining()).isZero();

            server.sendRaw(bytes(step, "datagram"));
            if (step.has("after")) {
                Vectors.list(step.get("after")).forEach(this::assertState);
            }
        }
    }

    @Test
    void anObjectIsToldOfAgainWhenItsNamesArrive() {
        server.sendRaw(bytes(
                Vectors.list(Vectors.named("objects", "framing-only:res-compose-icon-and-skips")
                                .get("steps"))
                        .get(0),
                "datagram"));
        server.place(10, 2, 0, 0);
        assertThat(look(11).resource()).isEmpty();

        IntStream.rangeClosed(41, 44).forEach(id -> server.define(id, "id/" + id));
        assertThat(look(11))
                .extracting(GameObject::resource, GameObject::speech)
                .containsExactly(named("id/43"), "hi");
        assertThat(look(10))
                .extracting(GameObject::resource, GameObject::icon, GameObject::health)
                .containsExactly(named("id/41"), named("id/42"), 3);
    }

    @Test
    void movesOnALittleSlowAndNotFarPastItsLastStep() {
        server.object(
                0,
                1,
                1,
                Delta.of(
                        Delta.LINE_BEGIN,
                        new ByteWriter().i32(0).i32(0).i32(1000).i32(0)),
                step(1024));
        assertThat(xAfter(100)).isEqualTo(1090);
        assertThat(xAfter(2000)).isEqualTo(1500);

        server.object(
                0,
                1,
                2,
                Delta.of(
                        Delta.LINE_STEP,
                        new ByteWriter().i32(Integer.MIN_VALUE | 2048).i32(2304)));
        assertThat(xAfter(0)).isEqualTo(2000);
        assertThat(xAfter(2000)).isEqualTo(2250);

        server.object(0, 1, 3, step(1024));
        assertThat(xAfter(0)).isEqualTo(2250);
    }

    @Test
    void aChaserSetsOutFromWhereItLastStoodAndARiderIsWithItsMount() {
        Delta chase =
                Delta.of(Delta.HOMING, new ByteWriter().i32(2).i32(0).i32(0).i32(1000));
        server.place(1, 1, 0, 0);
        server.place(2, 1, 5000, 0);
        server.object(0, 1, 2, chase);
        assertThat(xAfter(1000)).isEqualTo(900);
        server.object(0, 1, 3, chase);
        assertThat(xAfter(0)).isEqualTo(900);
        server.place(1, 4, 1000, 0);
        assertThat(xAfter(0)).isEqualTo(1000);

        server.object(
                0, 1, 5, Delta.of(Delta.FOLLOW, new ByteWriter().i32(2).u16(0).str("seat")));
        assertThat(xAfter(0)).isEqualTo(5000);
    }

    @Test
    void anEffectStartsOnceAndNotIfItIsOldNews() {
        server.define(3, "sfx/chop");
        server.place(1, 1, 0, 0);
        server.object(ObjectRecord.OLD_NEWS, 1, 2, effect(1));
        server.object(0, 1, 3, effect(1), effect(2));
        server.object(0, 1, 4, effect(2));
        assertThat(stage.events(Event.EffectStarted.class))
                .containsExactly(new Event.EffectStarted(1, new ResourceRef("sfx/chop", 1)));
    }

    @Test
    void aMalformedDeltaCostsOnlyItself() {
        server.place(1, 1, 5, 0);
        server.object(
                0,
                1,
                2,
                Delta.of(Delta.MOVE, new ByteWriter().i32(9).i32(9)),
                Delta.of(Delta.HEALTH, new ByteWriter().u8(1)));
        assertThat(look(1))
                .extracting(GameObject::position, GameObject::health)
                .containsExactly(new SessionPoint(5, 0), 1);
    }

    @Test
    void acknowledgesEveryRecordStaleOrNotInDatagramsOf125() {
        IntStream.range(0, 130).forEach(id -> server.place(id, 5, 0, 0));
        stage.passMillis(70);
        assertThat(server.datagrams(Datagram.OBJECT_ACK)).isEmpty();
        stage.passMillis(10);
        assertThat(server.datagrams(Datagram.OBJECT_ACK))
                .extracting(ByteReader::remaining)
                .containsExactly(8 * 125, 8 * 5);

        server.forget();
        server.place(1, 3, 0, 0);
        server.object(0, 999, 4, Delta.of(Delta.REMOVE, new ByteWriter()));
        stage.passMillis(80);
        assertThat(acks()).containsExactly(1, 3, 999, 4);
    }

    @Test
    void anObjectThatKeepsChangingIsAcknowledgedTwiceASecond() {
        for (int frame = 1; frame <= 20; frame++) {
            server.place(1, frame, 0, 0);
            stage.passMillis(50);
        }
        assertThat(acks()).containsExactly(1, 10, 1, 20);
    }

    private List<Integer> acks() {
        return server.datagrams(Datagram.OBJECT_ACK).stream()
                .flatMap(in -> Stream.generate(in::i32).limit(in.remaining() / Integer.BYTES))
                .toList();
    }

    private GameObject look(long id) {
        for (Event event : stage.events()) {
            if (event instanceof Event.ObjectChanged changed) {
                seen.put(changed.object().id(), changed.object());
            } else if (event instanceof Event.ObjectRemoved removed) {
                seen.remove(removed.id());
            }
        }
        return seen.get(id);
    }

    private int xAfter(int millis) {
        stage.passMillis(millis);
        return look(1).positionAt(stage.now(), id -> Optional.ofNullable(seen.get(id)))
                .x();
    }

    private static void assertRecord(ObjectRecord record, JsonObject expected) {
        assertThat(LongStream.of(record.flags(), record.id(), record.frame(), record.birthFrame()))
                .isEqualTo(Stream.of("flags", "id", "frame", "birthFrame")
                        .map(key -> expected.get(key).getAsLong())
                        .toList());
        assertThat(record.removes()).isEqualTo(expected.get("remove").getAsBoolean());
        assertThat(record.deltas().stream()
                        .filter(delta -> delta.kind() != Delta.REMOVE)
                        .map(delta -> tuple(delta.kind(), delta.body().rest())))
                .isEqualTo(Vectors.list(expected.get("deltas")).stream()
                        .map(delta -> tuple(delta.get("kind").getAsInt(), bytes(delta, "body")))
                        .toList());
    }

    private void assertState(JsonObject expected) {
        GameObject object = look(expected.get("id").getAsLong());
        assertThat(object != null).isEqualTo(expected.get("present").getAsBoolean());
        if (object != null) {
            assertThat(object.position()).isEqualTo(point(expected.get("position")));
            assertThat((float) object.facing()).isEqualTo(expected.get("facing").getAsFloat());
            assertThat(object.motion())
                    .isEqualTo(expected.get("movement") instanceof JsonObject moving ? motion(moving) : Motion.STILL);
        }
    }

    private Motion motion(JsonObject json) {
        return switch (json.get("type").getAsString()) {
            case "follow" -> new Motion.Following(json.get("target").getAsLong());
            case "homing" ->
                new Motion.Homing(
                        json.get("target").getAsLong(),
                        point(json.get("towards")),
                        units(json.get("speed")),
                        stage.now());
            default -> {
                SessionPoint velocity = point(json.get("velocity"));
                double elapsed = json.get("t").getAsDouble();
                double limit = Math.min(
                        elapsed + 0.5,
                        json.get("end").isJsonNull()
                                ? Double.MAX_VALUE
                                : json.get("end").getAsDouble());
                yield new Motion.Linear(
                        point(json.get("start")), velocity.x(), velocity.y(), elapsed, limit, stage.now());
            }
        };
    }

    private static SessionPoint point(JsonElement pair) {
        return new SessionPoint(
                units(pair.getAsJsonArray().get(0)), units(pair.getAsJsonArray().get(1)));
    }

    private static int units(JsonElement worldUnits) {
        return (int) Math.round(worldUnits.getAsDouble() / WORLD_UNITS);
    }

    private static Delta step(int time) {
        return Delta.of(Delta.LINE_STEP, new ByteWriter().i32(time));
    }

    private static Delta effect(int id) {
        return Delta.of(Delta.OVERLAY, new ByteWriter().i32(2 * id).u16(3));
    }

    private static Optional<ResourceRef> named(String name) {
        return Optional.of(new ResourceRef(name, 1));
    }
}
