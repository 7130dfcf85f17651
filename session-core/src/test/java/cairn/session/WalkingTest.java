package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.grid.Grid;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.Position;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Walks against a server whose obstacles the client is not told of, or that does not play along. */
class WalkingTest {
    private static final String WALL = "gfx/terobjs/arch/palisadeseg";

    private final SessionsRig rig = new SessionsRig();
    private final Member ann = rig.online("ann", 0, 0);
    private final FakeSession server = rig.server("ann");

    @Test
    void aCharacterThatDoesNotMoveIsClickedThreeTimesAndThenStops() {
        ann.walkBy(10, 0);
        rig.run(60);

        assertThat(server.orders).hasSize(3);
        assertThat(ann.order()).hasToString("stopped: the character does not move");
        assertThat(rig.sessions.isIdle()).isTrue();
    }

    @Test
    void itFeelsItsWayRoundAnObjectWithNoKnownFootprint() {
        server.obeysWalks = true;
        server.hiddenObstacle = at -> at.distanceTo(Position.centreOf(56, 50)) < 1.5;

        ann.walkBy(12, 0);
        rig.run(120);

        assertThat(ann.order()).hasToString("arrived");
        assertThat(ann.position()).contains(Position.centreOf(62, 50));
    }

    @Test
    void anEndlessUnseenWallDoesNotMakeItClickWithoutEnd() {
        server.obeysWalks = true;
        server.hiddenObstacle = at -> at.x() > 55;

        ann.walkBy(12, 0);
        rig.run(1200);

        assertThat(ann.order().state()).isEqualTo(Order.State.STOPPED);
        assertThat(server.orders).hasSizeLessThan(400);
    }

    @Test
    void aGapOfOneTileInAWallIsUsed() {
        server.obeysWalks = true;
        IntStream.rangeClosed(10, 90).filter(y -> y != 60).forEach(y -> server.show(1000 + y, WALL, 55.5, y + 0.5));
        rig.tick();

        ann.walkBy(10, 0);
        rig.run(5);

        assertThat(ann.order()).hasToString("arrived");
        assertThat(server.orders).hasSizeLessThan(7).anyMatch(click -> click.contains(" 60 left"));
    }

    @Test
    void itWaitsForGroundThatHasNotComeAndSaysWhenItNeverDoes() {
        server.obeysWalks = true;
        server.answersRequests = false;

        ann.walkBy(200, 0);
        rig.run(10);
        assertThat(ann.order().state()).isEqualTo(Order.State.WALKING);
        assertThat(ann.position().orElseThrow().x()).isBetween(170.0, 200.0);

        rig.run(60);
        assertThat(ann.order().state()).isEqualTo(Order.State.STOPPED);
        assertThat(ann.position().orElseThrow().x()).isLessThan(200);
    }

    @Test
    void planningWaitsForTheBackgroundAndNeverRunsOnTheTick() {
        rig.diskIsStuck = true;
        ann.walkBy(5, 0);
        rig.run(2);
        assertThat(server.orders).isEmpty();

        rig.diskIsStuck = false;
        rig.run(0.2);
        assertThat(server.orders).containsExactly("ground 55 50 left");
    }

    @Test
    void aClickThatCrossedARebaseIsHaltedOnTheOtherSide() {
        ann.walkBy(15, 0);
        rig.run(0.2);
        server.rebase(new FakeSession.Frame(1, 0, 0));
        var astray = new Motion.Linear(SessionPoint.ofTiles(50.5, 50.5), 1, 0, 0, 100, rig.read());
        server.send(
                new Event.ObjectChanged(FakeSession.object(server.bodyId, GameObject.PLAYER_BODY, 50.5, 50.5, astray)));
        rig.run(5);

        assertThat(server.orders).containsExactly("ground 65 50 left", "ground 50 50 left");
    }

    @Test
    void aPassengerWhoCannotSteerIsMovingWhileItsBoatIsAndArrivesWithIt() {
        String boat = "gfx/terobjs/vehicle/knarr";
        server.ground = Grid.filled("gfx/tiles/deep", 0);
        server.sendGrid(server.frame, 0, 0);
        server.show(9, boat, 50.5, 50.5);
        server.send(new Event.ObjectChanged(
                FakeSession.object(server.bodyId, GameObject.PLAYER_BODY, 0, 0, new Motion.Following(9))));
        rig.run(1);

        ann.walkBy(15, 0);
        rig.run(0.5);
        var sailing = new Motion.Linear(SessionPoint.ofTiles(50.5, 50.5), 1024, 512, 0, 10, rig.read());
        server.send(new Event.ObjectChanged(FakeSession.object(9, boat, 50.5, 50.5, sailing)));
        rig.run(10);
        assertThat(ann.order()).hasToString("walking");

        server.show(9, boat, 65.5, 50.5);
        rig.run(1);
        assertThat(ann.order()).hasToString("arrived");
        assertThat(server.orders).containsExactly("ground 65 50 left");
    }

    @Test
    void twoWhoFollowEachOtherComeToRest() {
        Member bob = rig.online("bob", 0, 0);
        server.obeysWalks = true;
        rig.server("bob").obeysWalks = true;

        ann.follow(bob);
        bob.follow(ann);
        rig.run(5);

        assertThat(ann.order().leader()).isEmpty();
        assertThat(rig.sessions.isIdle()).isTrue();

        rig.sessions.drop("ann");
        rig.run(1);
        assertThat(bob.order()).hasToString("stopped: ann has left");
    }
}
