package cairn.session.internal.client;

import static cairn.session.internal.wire.Vectors.bytes;
import static cairn.session.internal.wire.Vectors.hex;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.ResourceRef;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Vectors;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Login;
import cairn.session.protocol.Motion;
import cairn.session.protocol.Secret;
import cairn.session.protocol.SessionPoint;
import com.google.common.collect.Iterables;
import com.google.gson.JsonObject;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** Plays the server's half of two sessions with the official client, and expects this client to say the same. */
class RecordedSessionsTest {
    private static final long PLAYER = 0x80000007L;
    private static final SessionGrid HERE = new SessionGrid(-10, -10);
    private static final SessionPoint START = new SessionPoint(-972288, -972288);
    private static final SessionPoint GOAL = new SessionPoint(-968174, -972288);

    private final JsonObject first = Vectors.named("session-exchanges", "character-list-and-hand-over");
    private final JsonObject second = Vectors.named("session-exchanges", "world");
    private final ScriptedNetwork stage = new ScriptedNetwork(
            new Login(
                    "alice",
                    Optional.empty(),
                    Secret.of(hex("daea221aa089b8c31a7d6e43e9e754f5fe2442e7054386a5e0c5386e03b44cc3")),
                    Optional.empty(),
                    List.of(ScriptedNetwork.HOST)),
            ScriptedNetwork.PLAIN_ALLOWED);

    @Test
    void picksACharacterFollowsTheHandOverAndWalks() {
        ScriptedServer lobby = stage.peer();
        replay(first, lobby, 0, 170);
        assertThat(stage.events())
                .startsWith(new Event.Connected(false))
                .endsWith(new Event.CharactersOffered(List.of("Ylva", "Åke Berg")));
        stage.connection.play("Ylva");
        replay(first, lobby, 170, 250);

        ScriptedServer world = stage.peer();
        assertThat(world.address().getPort()).isEqualTo(35388);
        replay(second, world, 0, 120);
        replay(first, lobby, 250, 300);
        assertThat(lobby.isClosed()).isTrue();
        assertSaidTheSame(first, lobby);

        List<Event> arrival = stage.events();
        var area = new ChatChannel(4, ChatChannel.Kind.GROUP, "Area Chat");
        assertThat(arrival)
                .filteredOn(event -> !(event instanceof Event.ObjectChanged))
                .containsExactly(
                        new Event.HandedOver(),
                        new Event.EnteredWorld("Ylva", "genus-1"),
                        new Event.ViewChanged(OptionalLong.of(PLAYER), START),
                        new Event.ChatOpened(area),
                        new Event.ChatLine(area, Optional.empty(), false, "A line that is sent in three fragments."),
                        new Event.Sound(new ResourceRef("test/tiles/meadow", 3), 0.5, 1),
                        new Event.Notice("No.", true));

        stage.connection.requestGrid(HERE);
        replay(second, world, 120, 400);
        assertThat(stage.events(Event.GridArrived.class))
                .extracting(Event.GridArrived::at, Event.GridArrived::id)
                .containsExactly(tuple(HERE, new GridId(0x1111)));

        stage.connection.walkTo(GOAL);
        replay(second, world, 400, 800);
        GameObject player =
                Iterables.getLast(stage.events(Event.ObjectChanged.class)).object();
        assertThat(player)
                .extracting(GameObject::id, GameObject::position, GameObject::motion)
                .containsExactly(PLAYER, GOAL, Motion.STILL);
        assertSaidTheSame(second, world);
    }

    private void replay(JsonObject session, ScriptedServer peer, int fromMillis, int toMillis) {
        stage.tick();
        for (JsonObject sent : Vectors.list(session.get("datagrams"))) {
            int millis = sent.get("ms").getAsInt();
            byte[] datagram = bytes(sent, "datagram");
            // The official client introduces itself at more length, so its acknowledgements do not fit; the peer makes
            // its own.
            if (millis >= fromMillis && millis < toMillis && isFrom("server", sent) && datagram[0] != Datagram.ACK) {
                peer.sendRaw(datagram);
            }
        }
        stage.passMillis(toMillis - fromMillis);
    }

    /** All but the client's name, its messages' numbers, and when it chose to acknowledge or to ask for more ground. */
    private static void assertSaidTheSame(JsonObject session, ScriptedServer peer) {
        var officialGreeting =
                new String(bytes(Vectors.list(session.get("datagrams")).get(0), "datagram"), ISO_8859_1);
        assertThat(new String(peer.greeting(), ISO_8859_1)).isEqualTo(officialGreeting.replace("unknown", "Cairn"));
        assertThat(rests(peer, Datagram.OBJECT_ACK)).containsExactlyElementsOf(official(session, Datagram.OBJECT_ACK));
        assertThat(rests(peer, Datagram.MAP_REQUEST))
                .containsExactlyElementsOf(official(session, Datagram.MAP_REQUEST).stream()
                        .limit(1)
                        .toList());
        assertThat(Iterables.getLast(rests(peer, Datagram.ACK))).isIn(official(session, Datagram.ACK));
        assertThat(toWidgets(rests(peer, Datagram.RELIABLE)))
                .isNotEmpty()
                .filteredOn(order -> !order.contains(HexFormat.of().formatHex("initload".getBytes(UTF_8))))
                .isEqualTo(toWidgets(official(session, Datagram.RELIABLE)));
    }

    private static List<String> toWidgets(List<String> reliable) {
        return reliable.stream()
                .map(body -> body.substring(4))
                .filter(message -> message.startsWith("01"))
                .toList();
    }

    private static List<String> rests(ScriptedServer peer, int type) {
        return peer.datagrams(type).stream()
                .map(in -> HexFormat.of().formatHex(in.rest()))
                .toList();
    }

    private static List<String> official(JsonObject session, int type) {
        return Vectors.list(session.get("datagrams")).stream()
                .filter(sent -> isFrom("client", sent) && bytes(sent, "datagram")[0] == type)
                .map(sent -> sent.get("datagram").getAsString().substring(2))
                .toList();
    }

    private static boolean isFrom(String side, JsonObject sent) {
        return sent.get("from").getAsString().equals(side);
    }
}
