package cairn.testkit.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentTile;
import cairn.session.Member;
import cairn.session.Order;
import cairn.session.SessionEvent;
import cairn.session.protocol.ServerWindow;
import cairn.session.scene.ObjectKind;
import cairn.testkit.world.World;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walk orders in the generated world, whose village lies in a palisade from tile 5 to tile 47. */
class TravelTest {
    private static final SegmentTile WEST_GATE = new SegmentTile(World.SURFACE, 5, 26);
    private static final SegmentTile EAST_GATE = new SegmentTile(World.SURFACE, 47, 26);
    private static final SegmentTile CAVE_MOUTH = new SegmentTile(World.SURFACE, 170, 75);

    @AutoClose
    private final CrewRig rig = CrewRig.inTheVillage(3);

    private final Member alt1 = rig.member("alt1");

    @Test
    void aGroupLeavesByAnOpenGateAndSpreadsOutAtTheGoal() {
        rig.control.selectAll();
        rig.control.walk(rig.onMap("alt1", 26, 51));
        rig.settle();

        assertThat(rig.sessions.members()).allMatch(member -> member.order().state() == Order.State.ARRIVED);
        assertThat(rig.truly("alt1")).isEqualTo(new SegmentTile(World.SURFACE, 26, 51));
        assertThat(rig.sessions.users())
                .map(rig::truly)
                .doesNotHaveDuplicates()
                .allMatch(at -> at.distanceTo(rig.truly("alt1")) < 3);
    }

    @Test
    void withEveryGateShutTheGroupStopsAndIsToldWhyInOneLine() {
        assertThat(rig.operator.setGateOpen(WEST_GATE, false) && rig.operator.setGateOpen(EAST_GATE, false))
                .isTrue();
        rig.run(1);
        rig.control.selectAll();
        rig.control.walk(rig.onMap("alt1", 26, 60));
        rig.settle();

        assertThat(rig.events(SessionEvent.CrewNotice.class))
                .map(SessionEvent.CrewNotice::text)
                .containsExactly("alt1, alt2 and alt3 stopped: walls and a shut gate are in the way");
    }

    @Test
    void oneOrderLeadsOutOfAHouseThroughTheGateAndDownBothLevelsOfTheMine() {
        rig.use("minehole");
        rig.use("minehole");
        SegmentTile bottom = alt1.location().orElseThrow();
        assertThat(rig.truly("alt1").segment()).isEqualTo(World.LOWER_CAVES);

        rig.sessions.take("alt2");
        rig.run(0.1);
        rig.use("logcabin");
        assertThat(rig.truly("alt2").segment()).isNotEqualTo(World.SURFACE);
        assertThat(alt1.map().orElseThrow().snapshot().entrances()).hasSize(3);

        rig.member("alt2").walkTo(bottom);
        rig.settle();

        assertThat(rig.member("alt2").order()).hasToString("arrived");
        assertThat(rig.truly("alt2")).isEqualTo(rig.truly("alt1"));
        assertThat(alt1.map().orElseThrow().snapshot().entrances())
                .as("the way out is the way in")
                .hasSize(3);
    }

    @Test
    void oneOrderLeadsFromACellarToTheUpperFloor() {
        rig.use("stonestead");
        rig.use("upstairs");
        SegmentTile upstairs = alt1.location().orElseThrow();
        SegmentTile trulyUpstairs = rig.truly("alt1");
        rig.use("downstairs");
        rig.use("cellardoor");
        assertThat(alt1.map().orElseThrow().snapshot().entrances()).hasSize(3);

        alt1.walkTo(upstairs);
        rig.settle();

        assertThat(rig.truly("alt1")).isEqualTo(trulyUpstairs);
        assertThat(alt1.map().orElseThrow().snapshot().entrances()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"0,6", "-4,3", "0,-6"})
    void aCaveMouthInACliffLeadsInAndOutFromAnySide(int east, int south) {
        rig.put("alt1", CAVE_MOUTH.x(), CAVE_MOUTH.y() + 6);
        rig.put("alt2", CAVE_MOUTH.x() + east, CAVE_MOUTH.y() + south);
        SegmentTile outside = alt1.location().orElseThrow();
        SegmentTile trulyOutside = rig.truly("alt1");
        rig.use("cavein");
        assertThat(rig.truly("alt1").segment()).isEqualTo(World.CAVES);

        rig.member("alt2").walkTo(alt1.location().orElseThrow());
        rig.settle();
        assertThat(rig.truly("alt2")).isEqualTo(rig.truly("alt1"));

        alt1.walkTo(outside);
        rig.settle();
        assertThat(rig.truly("alt1")).isEqualTo(trulyOutside);
        assertThat(alt1.map().orElseThrow().snapshot().entrances()).hasSize(1);
    }

    @Test
    void followersGoThroughADoorThatTheLeaderHasJustFound() {
        rig.control.selectAll();
        assertThat(rig.control.follow("alt1")).hasToString("ordered 2 of 2");
        rig.use("logcabin");

        assertThat(rig.truly("alt1").segment()).isNotEqualTo(World.SURFACE);
        assertThat(rig.sessions.users())
                .map(rig::truly)
                .allMatch(at -> at.segment().equals(rig.truly("alt1").segment()));
        assertThat(rig.member("alt3").order()).hasToString("following alt1");
    }

    @Test
    void travelToTheHearthIsNoEntranceEvenJustAfterAClickOnADoor() {
        rig.use("logcabin");
        int known = alt1.map().orElseThrow().snapshot().entrances().size();

        alt1.travelToHearth();
        rig.settle();

        assertThat(rig.truly("alt1").segment()).isEqualTo(World.SURFACE);
        assertThat(alt1.map().orElseThrow().snapshot().entrances()).hasSize(known);
    }

    @Test
    void aRebaseThatItDidNotExpectStopsTheOrder() {
        rig.run(10);
        alt1.walkBy(300, 0);
        rig.run(1);
        rig.put("alt1", 2, 2);

        assertThat(alt1.order()).hasToString("stopped: it was moved to another place");
    }

    @Test
    void aLostLinkStopsTheOrder() {
        alt1.walkBy(300, 0);
        rig.run(1);
        rig.operator.loseSession("alt1");
        rig.run(10);
        assertThat(rig.sessions.isIdle()).isFalse();
        rig.settle();

        assertThat(alt1.order()).hasToString("stopped: the connection was lost");
    }

    @Test
    void stoppingHaltsOnTheSpot() {
        alt1.walkBy(300, 0);
        rig.run(1);
        SegmentTile then = rig.truly("alt1");
        alt1.stop();
        rig.settle();

        assertThat(alt1.order().state()).isEqualTo(Order.State.STOPPED);
        assertThat(rig.truly("alt1").distanceTo(then)).isLessThan(3);
    }

    @Test
    void aHorseIsMountedByItsMenuAndItsRiderCountsAsMoving() {
        rig.walk("alt1", 2, 21);
        rig.use("horse/stallion");
        alt1.choose(alt1.menu().orElseThrow().choices().indexOf("Giddyup!"));
        rig.run(3);
        assertThat(rig.operator.whereabouts("alt1").orElseThrow().mount()).isPresent();

        alt1.walkTo(rig.onMap("alt1", 26, 30));
        boolean seenMoving = false;
        for (int tick = 0; tick < 20; tick++) {
            rig.run(0.05);
            seenMoving |= alt1.objects().stream().anyMatch(seen -> seen.kind() == ObjectKind.PLAYER && seen.moving());
        }
        assertThat(seenMoving).isTrue();
        rig.settle();
        assertThat(rig.truly("alt1")).isEqualTo(new SegmentTile(World.SURFACE, 26, 30));
    }

    @Test
    void aWalkCancelsAnOpenMenuFirst() {
        rig.walk("alt1", 2, 21);
        rig.use("horse/stallion");
        assertThat(alt1.menu()).isPresent();

        rig.walk("alt1", 2, 26);

        assertThat(alt1.menu()).isEmpty();
        assertThat(rig.truly("alt1")).isEqualTo(new SegmentTile(World.SURFACE, 2, 26));
    }

    @Test
    void inABoatTheRouteKeepsToWater() {
        rig.walk("alt1", -80, 10);
        rig.use("dugout");
        assertThat(rig.operator.whereabouts("alt1").orElseThrow().mount()).isPresent();
        assertThat(alt1.speed()).isEmpty();

        rig.walk("alt1", 26, 30);
        assertThat(alt1.order()).hasToString("stopped: the goal is on land");

        SegmentTile downstream = downstream(60);
        rig.walk("alt1", downstream.x(), downstream.y());
        assertThat(rig.truly("alt1")).isEqualTo(downstream);
    }

    @Test
    void aPassengerArrivesWithItsBoatAndSaysSoWhenItCannotSteer() {
        for (String account : List.of("alt2", "alt1")) {
            rig.put(account, -80, 10);
            rig.sessions.take(account);
            rig.run(0.1);
            rig.use("dugout");
        }
        SegmentTile far = downstream(100);

        rig.walk("alt1", far.x(), far.y());
        assertThat(alt1.order()).hasToString("stopped: the boat does not move: somebody else may be steering");

        rig.control.select(List.of("alt1", "alt2"));
        rig.control.walk(rig.onMap("alt1", far.x(), far.y()));
        rig.settle();
        assertThat(rig.truly("alt1")).isEqualTo(far);
        assertThat(rig.control.selection())
                .map(member -> member.order().toString())
                .containsOnly("arrived");
    }

    @Test
    void aServerWindowIsAnsweredAndADormantMembersRaisesANotice() {
        rig.operator.confirm("alt2", "Really?", "Think twice.");
        rig.run(1);
        ServerWindow window = rig.member("alt2").windows().get(0);
        assertThat(window.parts()).contains(new ServerWindow.Label("Think twice."));

        rig.member("alt2").press(Iterables.getLast(Iterables.filter(window.parts(), ServerWindow.Button.class)));
        rig.run(1);

        assertThat(rig.member("alt2").windows()).isEmpty();
        assertThat(rig.events(SessionEvent.Notice.class))
                .map(SessionEvent.Notice::text)
                .endsWith("a window is waiting for an answer: Really?", "You said no.");
    }

    private SegmentTile downstream(int south) {
        SegmentTile start = rig.truly("alt1");
        return IntStream.range(-60, 60)
                .mapToObj(east -> start.plus(east, south))
                .filter(tile -> rig.operator.accessAt(tile).floatsBoat())
                .findFirst()
                .orElseThrow();
    }
}
