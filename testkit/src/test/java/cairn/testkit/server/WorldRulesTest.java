package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Message;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Click;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player finds in the practice world, as a real connection reports it. */
class WorldRulesTest {
    private final PracticeRig practice = new PracticeRig(3);
    private final Operator operator = practice.operator;

    @Test
    void charactersStartOnGridsAndInFramesOfTheirOwnAndSeeEachOther() {
        List<TestClient> players = List.of(practice.enter(1), practice.enter(2), practice.enter(3));
        practice.pass(1);

        assertThat(players).map(player -> practice.truth(player).tile().grid()).doesNotHaveDuplicates();
        assertThat(players).map(player -> practice.truth(player).origin()).doesNotHaveDuplicates();
        for (TestClient player : players) {
            assertThat(player.heard(Event.EnteredWorld.class))
                    .map(Event.EnteredWorld::genus)
                    .containsExactly(PracticeRig.WORLD.genus());
            assertThat(player.seen(GameObject.PLAYER_BODY).map(body -> practice.tileOf(body, player)))
                    .containsExactlyInAnyOrderElementsOf(PracticeRig.WORLD.starts(3));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 20})
    void aWalkTakesAsLongAsTheClockSays(double speed) {
        var sped = new PracticeRig(World.plain(), PracticeOptions.of(1).withSpeed(speed), LinkFaults.NONE, 1);
        TestClient player = sped.enter(1);
        SegmentTile start = sped.truth(player).tile();

        sped.walk(player, 180, 0);
        sped.pass(20 / speed);
        assertThat(sped.truth(player).tile().x() - start.x()).isBetween(88, 93);
        assertThat(player.body().motion()).isInstanceOf(Motion.Linear.class);
        sped.pass(21 / speed);

        assertThat(player.body().isMoving()).isFalse();
        assertThat(sped.tileOf(player.body(), player)).isEqualTo(start.plus(180, 0));
    }

    @Test
    void aFastClockDoesNotCarryACharacterAwayFromAClientThatHasFallenBehind() {
        var fast = new PracticeRig(World.plain(), PracticeOptions.of(1).withSpeed(1000), LinkFaults.NONE, 1);
        TestClient player = fast.enter(1);
        fast.fetch(player, player.body().position().grid());

        fast.walk(player, 5000, 0);
        fast.pass(3);

        assertThat(fast.truth(player).tile().x()).isBetween(Grid.SIDE, 2 * Grid.SIDE);
    }

    @Test
    void aNewOrderReplacesTheOld() {
        TestClient player = practice.enter(1);
        SegmentTile start = practice.truth(player).tile();
        SessionPoint home = player.body().position();
        practice.walk(player, 50, 0);
        practice.pass(2);

        player.connection.walkTo(home);
        practice.pass(15);

        assertThat(practice.truth(player).tile()).isEqualTo(start);
        assertThat(practice.truth(player).lastOrder()).contains(start);
        assertThat(practice.truth(player).ordersTaken()).isEqualTo(2);
    }

    @Test
    void groundFarAwayIsNotServedAndGroundLeftBehindIsTrimmed() {
        TestClient player = practice.enter(1);
        SessionGrid home = player.body().position().grid();
        player.connection.requestGrid(home.plus(4, 0));
        player.connection.requestGrid(new SessionGrid(Integer.MIN_VALUE, Integer.MAX_VALUE));
        practice.walk(player, -100, 0);
        practice.settle(player);

        assertThat(operator.gridsSent()).isEmpty();
        assertThat(player.heard(Event.GridsTrimmed.class))
                .map(Event.GridsTrimmed::kept)
                .containsExactly(new GridBounds(home.x() - 3, home.y() - 2, home.x() + 1, home.y() + 2));
    }

    @Test
    void eachLandmarkIsOfferedOnceOnItsOwnTile() {
        TestClient player = practice.enter(1);
        SessionTile hole = player.seen("gfx/terobjs/minehole")
                .findFirst()
                .orElseThrow()
                .position()
                .tile();
        practice.walk(player, 0, -120);
        practice.settle(player);
        practice.walk(player, 0, 120);
        practice.settle(player);

        assertThat(player.heard(Event.MarkerOffered.class))
                .filteredOn(offer -> offer.at().equals(hole))
                .singleElement()
                .satisfies(offer -> assertThat(offer.name().orElseThrow()).endsWith(" mine"));
    }

    @Test
    void animalsWanderAndSceneryStaysPut() {
        TestClient player = practice.enter(1);
        practice.pass(60);

        assertThat(player.heard(Event.ObjectChanged.class).stream()
                        .map(Event.ObjectChanged::object)
                        .filter(GameObject::isMoving)
                        .map(object -> object.resource().orElseThrow().name()))
                .isNotEmpty()
                .allMatch(name -> name.startsWith("gfx/kritter/"));
    }

    @Test
    void pavingReachesANeighbourWhoHoldsTheGrid() {
        TestClient paver = practice.enter(1);
        TestClient neighbour = practice.enter(2);
        SegmentTile tile = practice.truth(paver).tile().plus(1, 0);
        SessionTile seen =
                neighbour.objects.get(paver.body().id()).position().tile().plus(1, 0);
        int index = Grid.index(Math.floorMod(tile.x(), Grid.SIDE), Math.floorMod(tile.y(), Grid.SIDE));
        assertThat(practice.fetch(neighbour, seen.grid()).grid().tileset(index).name())
                .doesNotContain("paving");

        paver.connection.clickGround(paver.body().position().plus(SessionPoint.PER_TILE, 0), Click.RIGHT);
        practice.pass(1);

        Grid now = neighbour.grids.get(seen.grid()).grid();
        assertThat(now.tileset(index).name()).contains("paving");
        assertThat(now).isEqualTo(operator.grid(tile.grid()).orElseThrow().grid());
    }

    @Test
    void areaChatCarriesAsFarAsSightAndPartyChatEverywhere() {
        TestClient speaker = practice.enter(1);
        TestClient near = practice.enter(2);
        TestClient far = practice.enter(3);
        operator.relocate("alt3", practice.truth(far).tile().plus(500, 0));
        String longLine = "ж".repeat(900);

        speaker.connection.say(speaker.channels.get("Area Chat"), longLine);
        speaker.connection.say(speaker.channels.get("Party"), "to all");
        practice.pass(1);

        assertThat(linesHeardBy(speaker)).containsExactly("me: " + longLine, "me: to all");
        assertThat(linesHeardBy(near)).containsExactly("Alt1: " + longLine, "Alt1: to all");
        assertThat(linesHeardBy(far)).containsExactly("Alt1: to all");
        assertThat(near.objects.get(speaker.body().id()).speech()).isEqualTo("ж".repeat(100));
        practice.pass(5);
        assertThat(near.objects.get(speaker.body().id()).speech()).isEmpty();
    }

    @Test
    void gameTimeRunsThreeTimesAsFastAsTheClock() {
        var fast = new PracticeRig(PracticeRig.WORLD, PracticeOptions.of(1).withSpeed(100), LinkFaults.NONE, 1);
        RawClient client = RawClient.playing(fast, 1);
        fast.pass(1.5);

        List<Double> times = client.messages.stream()
                .filter(message -> message.type() == Message.GLOBALS)
                .map(Message::reader)
                .map(in -> {
                    in.skip(1);
                    assertThat(in.str()).isEqualTo("tm");
                    return Tto.read(in).asDouble();
                })
                .toList();
        assertThat(times.get(1) - times.get(0)).isBetween(299.0, 304.0);
    }

    @Test
    void aCharacterLeavesOthersSightAndIsFoundWhereItWasLeft() {
        TestClient watcher = practice.enter(2);
        TestClient player = practice.enter(1);
        practice.walk(player, 5, 5);
        practice.settle(player);
        Whereabouts left = practice.truth(player);

        player.connection.close();
        practice.pass(1);
        assertThat(watcher.objects).doesNotContainKey(left.objectId());

        TestClient again = practice.enter(1);
        assertThat(practice.truth(again).tile()).isEqualTo(left.tile());
        assertThat(practice.truth(again).origin()).isNotEqualTo(left.origin());
        assertThat(watcher.objects).containsKey(left.objectId());
    }

    private static List<String> linesHeardBy(TestClient player) {
        return player.heard(Event.ChatLine.class).stream()
                .filter(line -> line.channel().kind() != ChatChannel.Kind.SYSTEM)
                .map(line -> (line.own() ? "me" : line.speaker().orElse("?")) + ": " + line.text())
                .toList();
    }
}
