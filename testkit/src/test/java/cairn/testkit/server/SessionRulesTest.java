package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Login;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.feed.ClientFrame;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How sessions begin, move on and end. */
class SessionRulesTest {
    private final PracticeRig practice = new PracticeRig(2);
    private final Operator operator = practice.operator;

    @Test
    void aSecondLoginIsRefusedWhileTheFirstIsAlive() {
        TestClient first = practice.enter(1);
        practice.pass(100);

        TestClient second = practice.connect(1);
        practice.pass(1);

        assertThat(second.ending()).contains(Ending.ALREADY_LOGGED_IN);
        assertThat(first.ending()).isEmpty();
        assertThat(operator.whereabouts("alt1")).isPresent();
    }

    @Test
    void aSecondLoginReplacesASessionThatHasFallenSilent() {
        RawClient.playing(practice, 1);
        practice.pass(13);

        TestClient second = practice.enter(1);
        practice.pass(70);

        assertThat(second.ending()).isEmpty();
        assertThat(second.hasBody()).isTrue();
    }

    @Test
    void aSilentClientIsDroppedAndItsCharacterLeaves() {
        RawClient.playing(practice, 1);
        TestClient watcher = practice.enter(2);
        assertThat(watcher.seen(GameObject.PLAYER_BODY)).hasSize(2);

        practice.pass(61);

        assertThat(operator.isOnline("alt1")).isFalse();
        assertThat(watcher.seen(GameObject.PLAYER_BODY)).hasSize(1);
    }

    @Test
    void anEndedSessionIsToldAndALostOneIsNot() {
        TestClient ended = practice.enter(1);
        TestClient lost = practice.enter(2);

        operator.notice("alt1", "Closing time", true);
        practice.settle(ended);
        assertThat(operator.endSession("alt1")).isTrue();
        assertThat(operator.loseSession("alt2")).isTrue();
        assertThat(operator.endSession("alt1")).isFalse();
        practice.pass(60);

        assertThat(ended.heard(Event.Notice.class)).containsExactly(new Event.Notice("Closing time", true));
        assertThat(ended.ending()).contains(Ending.ENDED_BY_SERVER);
        assertThat(lost.ending()).contains(Ending.LOST);
    }

    @Test
    void aWalkGoesOnThroughAHandOver() {
        TestClient player = practice.enter(1);
        Whereabouts before = practice.truth(player);
        practice.walk(player, 30, 0);

        assertThat(operator.handOver("alt1")).isTrue();
        assertThat(operator.handOver("alt1")).isFalse();
        practice.settle(player);

        assertThat(player.heard(Event.HandedOver.class)).hasSize(1);
        assertThat(practice.truth(player).origin()).isNotEqualTo(before.origin());
        assertThat(practice.tileOf(player.body(), player))
                .isEqualTo(before.tile().plus(30, 0));
    }

    @Test
    void switchingCharacterHandsOverToTheList() {
        TestClient player = practice.enter(1);
        player.events.clear();

        player.connection.switchCharacter();
        practice.play(player, "Alt1b");

        assertThat(player.heard(Event.HandedOver.class)).hasSize(1);
        assertThat(practice.truth(player).character()).isEqualTo("Alt1b");
        assertThat(player.seen(GameObject.PLAYER_BODY)).hasSize(1);
    }

    @Test
    void aClientThatCannotFollowAHandOverGetsTheListWhereItIs() {
        RawClient client = RawClient.playing(practice, 1);
        client.tell("gameui", "act", Tto.of("lo"), Tto.of("cs"));
        client.tell("sess", "res", Tto.of(Handshake.NO_ANSWER));

        client.tell("charlist", "play", Tto.of("Alt1b"));

        assertThat(operator.whereabouts("alt1").map(Whereabouts::character)).contains("Alt1b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Alt1", "Alt1b"})
    void theWorldIsSeenAfreshAfterAHandOverThatFailed(String character) {
        TestClient player = practice.enter(1);
        practice.walk(player, 20, 0);
        practice.settle(player);
        player.events.clear();

        Duration slow = Duration.ofMillis(200);
        practice.server.setFaults(new LinkFaults(0, 0, slow, slow));
        player.connection.switchCharacter();
        practice.until(() -> !player.heard(Event.LeftWorld.class).isEmpty());
        practice.server.setReachable(false);
        practice.pass(12);
        practice.server.setReachable(true);
        practice.play(player, character);
        practice.pass(5);

        assertThat(player.heard(Event.HandedOver.class)).isEmpty();
        assertThat(player.seen(GameObject.PLAYER_BODY).map(body -> practice.tileOf(body, player)))
                .containsExactly(practice.truth(player).tile());
    }

    @Test
    void anotherAccountsCharacterCannotBePlayed() {
        TestClient player = practice.connect(1);
        practice.until(() -> player.isOffered("Alt1"));

        player.connection.play("Alt2");
        practice.pass(1);

        assertThat(operator.whereabouts("alt1")).isEmpty();
        assertThat(player.heard(Event.Notice.class)).singleElement().matches(Event.Notice::error);
    }

    @Test
    void aCookieOpensOneSessionThoughItsHandshakeMayBeRepeated() {
        Login login = practice.logIn(1);
        var client = new RawClient(practice, login);

        assertThat(client.greet("Hafen", 31, "alt2")).isEqualTo(Handshake.BAD_COOKIE);
        assertThat(client.greet("Hafen", 30, "alt1")).isEqualTo(Handshake.TOO_OLD);
        assertThat(client.greet("Salem", 31, "alt1")).isEqualTo(Handshake.REFUSED);
        assertThat(client.greet("Hafen", 31, "alt1")).isEqualTo(Handshake.ACCEPTED);
        assertThat(client.greet("Hafen", 31, "alt1")).isEqualTo(Handshake.ACCEPTED);
        assertThat(new RawClient(practice, login).greet("Hafen", 31, "alt1")).isEqualTo(Handshake.BAD_COOKIE);
    }

    @Test
    void aCookieExpires() {
        Login login = practice.logIn(1);
        practice.pass(61);

        assertThat(new RawClient(practice, login).greet("Hafen", 31, "alt1")).isEqualTo(Handshake.COOKIE_EXPIRED);
    }

    @Test
    void noDatagramReaches1200BytesEvenWhenSealed() {
        int sealing = 1 + 3 + 16;
        RawClient client = RawClient.playing(practice, 1);
        Whereabouts at = operator.whereabouts("alt1").orElseThrow();
        SessionGrid grid = new ClientFrame(at.origin()).toSession(at.tile().grid());

        client.send(
                Datagram.begin(Datagram.MAP_REQUEST).i32(grid.x()).i32(grid.y()).toByteArray());
        client.tell("mchat", "msg", Tto.of("語".repeat(2000)));

        assertThat(client.received)
                .allMatch(datagram -> datagram.length + sealing < 1200)
                .filteredOn(datagram -> datagram.length > 1000)
                .map(datagram -> (int) datagram[0])
                .contains(Datagram.RELIABLE, Datagram.MAP_DATA, Datagram.OBJECT_DATA);
    }

    /** The virtual network lets an exception out, so none was thrown either. */
    @Test
    void nonsenseFromOneClientCostsNobodyElse() {
        var random = new Random(7);
        TestClient bystander = practice.enter(2);
        RawClient client = RawClient.playing(practice, 1);
        List<String> widgets = List.of("mapview", "mapview", "mchat", "pchat", "gameui");
        List<String> names = List.of("click", "click", "msg", "msg", "act");
        List<Tto> values = List.of(
                Tto.NIL,
                Tto.of(1),
                Tto.of(3),
                Tto.of(Long.MIN_VALUE),
                Tto.of(Double.NaN),
                Tto.of("x".repeat(5000)),
                Tto.Items.of(),
                new Tto.Coord(Integer.MAX_VALUE, Integer.MIN_VALUE),
                new Tto.Coord(0, 0));

        for (int i = 0; i < 2000; i++) {
            int kind = random.nextInt(widgets.size());
            Tto[] arguments = random.ints(random.nextInt(8), 0, values.size())
                    .mapToObj(values::get)
                    .toArray(Tto[]::new);
            client.tell(widgets.get(kind), names.get(kind), arguments);
        }
        assertThat(operator.whereabouts("alt1").orElseThrow().ordersTaken()).isPositive();
        for (int i = 0; i < 2000; i++) {
            var datagram = new byte[random.nextInt(40)];
            random.nextBytes(datagram);
            if (datagram.length > 2) {
                datagram[0] = (byte) random.nextInt(Datagram.CLOSE);
                datagram[1] = Handshake.FORM;
                datagram[2] = 0;
            }
            client.send(datagram);
        }

        SegmentTile start = practice.truth(bystander).tile();
        practice.walk(bystander, 3, 0);
        practice.settle(bystander);
        assertThat(practice.tileOf(bystander.body(), bystander)).isEqualTo(start.plus(3, 0));
    }

    @Test
    void optionsOutOfRangeAreRefusedByName() {
        assertThatThrownBy(() -> PracticeOptions.of(0)).hasMessageContaining("from 1 to 1000 accounts, not 0");
        assertThatThrownBy(() -> PracticeOptions.of(1).withSpeed(Double.NaN)).hasMessageContaining("speed");
    }
}
