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

    ControlTest() {
        rig.online("ann", 0, 0);
        rig.online("bob", 1, -1);
    }

    @Test
    void rtsModeFollowsTheMembershipDownToNobody() {
        assertThat(control.isRtsMode()).isTrue();

        sessions.dropAll();

        assertThat(control.isRtsMode()).isFalse();
        assertThat(control.selection()).isEmpty();
    }

    @Test
    void aWalkIsTranslatedIntoEachFrameAndSkipsThoseWithNoOffset() {
        rig.online("cat", 40, 40);
        control.selectAll();

        assertThat(control.walk(TARGET)).hasToString("ordered 2 of 3");

        assertThat(orders("ann")).containsExactly("ground -7 120 left");
        assertThat(orders("bob")).containsExactly("ground -107 220 left");
        assertThat(orders("cat")).isEmpty();
    }

    @Test
    void aSceneTargetNamesTheSameGroundWhoeverIsOnScreen() {
        sessions.take("bob");
        rig.tick();
        control.selectAll();

        control.walk(TARGET);

        assertThat(orders("ann")).containsExactly("ground -7 120 left");
        assertThat(orders("bob")).containsExactly("ground -107 220 left");
    }

    @Test
    void walkByMeasuresFromTheCharacterThatWasJustGivenTheScreen() {
        sessions.take("bob");
        control.select(List.of("ann"));

        control.walkBy(5, 0);

        assertThat(orders("ann")).containsExactly("ground 155 -50 left");
    }

    @Test
    void onlyALeftClickOnTheGroundGoesToTheSelection() {
        rig.server("ann").show(7, "gfx/terobjs/trees/oak", 1, 1);
        rig.tick();
        control.select(List.of("BOB"));

        control.clickGround(TARGET, 1, 4);
        control.clickGround(TARGET, 3, 0);
        control.clickObject(7, new Position(1, 1), 1, 2);

        assertThat(orders("bob")).containsExactly("ground -107 220 left");
        assertThat(orders("ann")).containsExactly("ground -7 120 right", "object 7 left+2");
    }

    @Test
    void withOnlyTheAnchorSelectedAClickIsTheClickItAlwaysWas() {
        control.clickGround(TARGET, 1, 1);

        assertThat(orders("ann")).containsExactly("ground -7 120 left+1");
        assertThat(orders("bob")).isEmpty();
    }

    @Test
    void anObjectThatOnlyAnotherSessionSeesIsGroundToTheAnchor() {
        control.selectAll();

        control.clickObject(rig.server("bob").bodyId, TARGET, 1, 0);

        assertThat(orders("ann")).containsExactly("ground -7 120 left");
        assertThat(orders("bob")).isEmpty();
    }

    @Test
    void oneUnknownAccountLeavesTheSelectionAsItWas() {
        assertThatThrownBy(() -> control.select(List.of("bob", "dan"))).hasMessage("no such session: dan");

        assertThat(control.selection()).extracting(Member::account).containsExactly("ann");
    }

    @Test
    void aTargetThatTheWireCannotSpellIsNotSent() {
        assertThat(control.walkBy(Integer.MAX_VALUE, 0)).isEqualTo(new Ordered(0, 1));
        assertThat(control.walk(new Position(Double.NaN, 0))).isEqualTo(new Ordered(0, 1));
    }

    @Test
    void nobodyIsIdleFromAnOrderUntilTheWalkIsOver() {
        FakeSession ann = rig.server("ann");
        assertThat(sessions.isIdle()).isTrue();

        control.walkBy(30, 0);
        rig.run(1);
        assertThat(sessions.isIdle()).isFalse();

        var walking = new Motion.Linear(SessionPoint.ofTiles(50.5, 50.5), 3072, 0, 0, 10, rig.read());
        ann.send(new Event.ObjectChanged(FakeSession.object(ann.bodyId, GameObject.PLAYER_BODY, 50.5, 50.5, walking)));
        rig.run(9);
        assertThat(sessions.isIdle()).isFalse();

        ann.standAt(80, 50);
        rig.tick();
        assertThat(sessions.isIdle()).isTrue();
    }

    @Test
    void theEdgeOfTheWorldAndAnIgnoredOrderDoNotKeepItBusy() {
        rig.server("ann").answersRequests = false;
        rig.server("ann").standAt(-50, 50);
        control.walkBy(1, 1);

        rig.run(4);

        assertThat(sessions.isIdle()).isTrue();
    }

    private List<String> orders(String account) {
        return rig.server(account).orders;
    }
}
