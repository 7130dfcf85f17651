package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class ControlTest {
    private static final Position TARGET = Position.centreOf(-7, 120);

    private final SessionsRig rig = new SessionsRig();
    private final Sessions sessions = rig.sessions;
    private final Control control = sessions.control();
    private final Member ann = rig.online("ann", 0, 0);
    private final Member bob = rig.online("bob", 1, -1);

    ControlTest() {
        rig.server("ann").obeysWalks = true;
        rig.server("bob").obeysWalks = true;
    }

    @Test
    void rtsModeFollowsTheMembershipDownToNobody() {
        assertThat(control.isRtsMode()).isTrue();

        sessions.dropAll();

        assertThat(control.isRtsMode()).isFalse();
        assertThat(control.selection()).isEmpty();
    }

    @Test
    void aWalkIsTranslatedIntoEachFrameAndTheGroupSpreadsOut() {
        control.selectAll();

        assertThat(control.walk(TARGET)).hasToString("ordered 2 of 2");
        rig.run(10);

        assertThat(orders("ann")).endsWith("ground -7 120 left");
        assertThat(orders("bob")).endsWith("ground -107 219 left");
        assertThat(bob.order()).hasToString("arrived");
    }

    @Test
    void thoseOnAnotherMapAreLeftOutAndThoseWithNoKnownWayStop() {
        Member cat = rig.online("cat", 40, 40);
        bob.useMap("solo");
        rig.run(3);
        control.selectAll();

        assertThat(control.walk(TARGET)).hasToString("ordered 2 of 3 (bob: on another map)");
        rig.run(10);

        assertThat(cat.order()).hasToString("stopped: no known entrance leads there");
        assertThat(rig.notices()).endsWith("cat stopped: no known entrance leads there");
        assertThat(orders("bob")).isEmpty();
        assertThat(orders("cat")).isEmpty();
    }

    @Test
    void aSceneTargetNamesTheSameGroundWhoeverIsOnScreen() {
        sessions.take("bob");
        rig.tick();

        control.walk(TARGET);
        rig.run(10);

        assertThat(orders("bob")).endsWith("ground -107 220 left");
    }

    @Test
    void walkByMeasuresFromTheCharacterThatWasJustGivenTheScreen() {
        sessions.take("bob");
        control.select(List.of("ann"));

        control.walkBy(5, 0);
        rig.run(10);

        assertThat(orders("ann")).endsWith("ground 155 -50 left");
    }

    @Test
    void onlyALeftClickOnTheGroundGoesToTheSelection() {
        rig.server("ann").show(7, "gfx/terobjs/trees/oak", 1, 1);
        rig.tick();
        control.select(List.of("BOB"));

        control.clickGround(TARGET, 1, 4);
        control.clickGround(TARGET, 3, 0);
        control.clickObject(7, new Position(2, 3), 1, 2);
        rig.run(10);

        assertThat(orders("bob")).endsWith("ground -107 220 left");
        assertThat(orders("ann")).containsExactly("ground -7 120 right", "object 7 at 2 3 left+2");
    }

    @Test
    void withOnlyTheAnchorSelectedAModifiedClickIsSentAsItIsAndEndsItsOrder() {
        control.walk(TARGET);
        control.clickGround(TARGET, 1, 2);
        rig.run(1);

        assertThat(orders("ann")).containsExactly("ground -7 120 left+2");
        assertThat(ann.order().state()).isEqualTo(Order.State.NONE);
    }

    @Test
    void shiftAddsAWaypoint() {
        control.clickGround(Position.centreOf(60, 50), 1, 0);
        control.clickGround(Position.centreOf(60, 60), 1, 1);
        rig.run(0.1);
        assertThat(sessions.scene().onScreen().orElseThrow().route())
                .containsExactly(Position.centreOf(60, 50), Position.centreOf(60, 60));

        rig.run(1);
        assertThat(orders("ann")).containsExactly("ground 60 50 left", "ground 60 60 left");
    }

    @Test
    void aWaypointPastTheLimitIsRefused() {
        for (int x = 0; x < 256; x++) {
            assertThat(control.addWaypoint(Position.centreOf(x, 0))).hasToString("ordered 1 of 1");
        }

        assertThat(control.addWaypoint(TARGET)).hasToString("ordered 0 of 1 (ann: it has too many waypoints)");
    }

    @Test
    void anObjectThatTheAnchorDoesNotSeeIsGroundAndSoWalksOnlyTheSelection() {
        rig.server("bob").show(7, "gfx/terobjs/trees/oak", 55, 55);
        rig.tick();
        control.select(List.of("bob"));

        control.clickObject(7, Position.centreOf(153, -47), 1, 0);
        rig.run(1);

        assertThat(orders("ann")).isEmpty();
        assertThat(orders("bob")).containsExactly("ground 53 53 left");
    }

    @Test
    void aRightClickOnAHouseGoesToItsNearestDoor() {
        rig.server("ann").show(7, "gfx/terobjs/arch/greathall", 30, 50);
        rig.tick();

        control.clickObject(7, new Position(31, 46), 3, 0);
        rig.run(4);
        control.clickObject(7, new Position(31, 54), 3, 0);
        rig.run(1);

        assertThat(orders("ann"))
                .containsExactly(
                        "ground 38 47 left", "door 7 mesh 18 at 37 47", "ground 38 52 left", "door 7 mesh 16 at 37 52");
    }

    @Test
    void oneUnknownAccountLeavesTheSelectionAsItWas() {
        assertThatThrownBy(() -> control.select(List.of("bob", "dan"))).hasMessage("no such session: dan");

        assertThat(control.selection()).containsExactly(ann);
    }

    @Test
    void aTargetThatNoMapCanHoldIsRefused() {
        assertThat(control.walkBy(Integer.MAX_VALUE, 0)).hasToString("ordered 0 of 1 (ann: the goal is too far)");
        assertThat(control.walk(new Position(Double.NaN, 0)).sent()).isZero();
    }

    @Test
    void aQuietLinkTakesNoOrderAndIsNotIdle() {
        rig.server("ann").send(new Event.LinkChanged(true));
        rig.tick();

        assertThat(control.walkBy(1, 0)).hasToString("ordered 0 of 1 (ann: the server is not answering)");
        assertThat(sessions.isIdle()).isFalse();
    }

    @Test
    void nobodyIsIdleFromAnOrderUntilTheWalkIsOver() {
        FakeSession server = rig.server("ann");
        server.obeysWalks = false;
        assertThat(sessions.isIdle()).isTrue();

        control.walkBy(15, 0);
        rig.run(1);
        assertThat(sessions.isIdle()).isFalse();

        var walking = new Motion.Linear(SessionPoint.ofTiles(50.5, 50.5), 1536, 0, 0, 10, rig.read());
        server.send(new Event.ObjectChanged(
                FakeSession.object(server.bodyId, GameObject.PLAYER_BODY, 50.5, 50.5, walking)));
        rig.run(9);
        assertThat(sessions.isIdle()).isFalse();

        server.standAt(65, 50);
        rig.run(0.1);
        assertThat(sessions.isIdle()).isTrue();
    }

    @Test
    void theEdgeOfTheWorldDoesNotKeepItBusy() {
        rig.server("ann").answersRequests = false;
        rig.server("ann").standAt(-50, 50);

        rig.run(4);

        assertThat(sessions.isIdle()).isTrue();
    }

    private List<String> orders(String account) {
        return rig.server(account).orders;
    }
}
