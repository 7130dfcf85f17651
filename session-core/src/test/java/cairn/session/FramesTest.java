package cairn.session;

import static cairn.session.FakeSession.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.Commit;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.session.FakeSession.Frame;
import cairn.session.Offset.Refusal;
import cairn.session.protocol.Event;
import cairn.session.protocol.Secret;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Bases, offsets and re-bases. */
class FramesTest {
    private static final Frame SURFACE = new Frame(0, 0, 0);
    private static final Frame CAVE = new Frame(1, 0, 0);

    private final SessionsRig rig = new SessionsRig();
    private final Sessions sessions = rig.sessions;

    @Test
    void framesAreRelatedThroughTheMapWithNoGroundInCommon() {
        Member ann = rig.online("ann", 10, 20);
        for (int x = 1; x <= 6; x++) {
            rig.server("ann").standAt(100 * x + 50, 50);
            rig.run(0.5);
        }
        Member bob = rig.online("bob", 9, 21);

        assertThat(bob.offset()).isEqualTo(new Offset.Grids(1, -1));
        assertThat(ann.where())
                .isEqualTo("ann: segment 1, tile (650, 50), base (0, 0) proved, offset (0, 0) grids (on screen)");
        assertThat(bob.where())
                .isEqualTo("bob: segment 1, tile (-50, 150), base (-100, 100) proved, offset (1, -1) grids");
        assertThat(ann.gridCount()).isEqualTo(12);
    }

    @Test
    void eachRefusalIsNamed() {
        rig.online("ann", 0, 0);
        Member bob = rig.online("bob", 1, 0);

        rig.server("bob").answersRequests = false;
        rig.server("bob").rebase(CAVE);
        rig.run(29);
        assertThat(rig.notices()).isEmpty();
        rig.run(3);
        assertThat(bob.offset()).isEqualTo(Refusal.UNPROVED);
        assertThat(bob.where()).isEqualTo("bob: no proved base");

        rig.server("bob").answersRequests = true;
        rig.run(10);
        assertThat(bob.offset()).isEqualTo(Refusal.OTHER_SEGMENT);
        assertThat(bob.where()).endsWith("no offset: it is in a different segment");

        // Both are then in a segment numbered 1, of different maps.
        bob.useMap("solo");
        rig.run(10);
        assertThat(bob.offset()).isEqualTo(Refusal.OTHER_MAP);

        assertThat(rig.notices())
                .containsExactly(
                        "bob cannot be placed on the map yet", "bob is in another area, out of view from here");
    }

    @Test
    void goingIndoorsIsToldInOneLineHoweverOftenTheScreenChanges() {
        List<String> accounts = List.of("ann", "bob", "cat", "dan", "eve");
        for (String account : accounts) {
            rig.tokens.save(account, Secret.of("token"));
            rig.online(account, 0, 0);
        }
        rig.server("ann").rebase(CAVE);
        rig.run(5);
        for (String account : accounts) {
            sessions.take(account);
            rig.run(3);
        }

        assertThat(rig.notices()).containsExactly("bob, cat and 2 others are in another area, out of view from here");
    }

    @Test
    void aRebaseWithdrawsTheBaseInTheSameTickAndRefusesOrders() {
        Member ann = rig.online("ann", 0, 0);

        rig.server("ann").rebase(CAVE);
        rig.tick();

        assertThat(ann.base()).isEmpty();
        assertThat(sessions.control().walkBy(1, 1).sent()).isEqualTo(0);
    }

    @Test
    void aSurveyBegunBeforeARebaseProvesNothingAfterIt() {
        Member ann = rig.online("ann", 0, 0);
        rig.diskIsStuck = true;
        rig.run(1.5);

        rig.server("ann").answersRequests = false;
        rig.server("ann").rebase(CAVE);
        rig.tick();
        rig.diskIsStuck = false;

        for (int i = 0; i < 10; i++) {
            rig.tick();
            assertThat(ann.base()).isEmpty();
        }
    }

    @Test
    void aJumpThatComesBeforeItsRebaseWithdrawsTheBase() {
        Member ann = rig.online("ann", 0, 0);

        rig.server("ann").answersRequests = false;
        rig.server("ann").jumpTo(90, 90);
        rig.tick();

        assertThat(ann.base()).isEmpty();
    }

    @Test
    void aLateGridFromBeforeARebaseNeverReachesTheMap() {
        Member ann = rig.online("ann", 0, 0);

        rig.server("ann").rebase(CAVE);
        rig.server("ann").sendGrid(SURFACE, 1, 1);
        rig.server("ann").answersRequests = false;
        rig.run(0.5);
        rig.server("ann").sendGrid(SURFACE, 1, 1);
        assertThat(ann.base()).isEmpty();
        rig.server("ann").answersRequests = true;
        rig.run(5);

        assertThat(map(ann).segments())
                .extracting(Segment::gridCount)
                .allMatch(count -> count == 9)
                .hasSize(2);
        assertThat(map(ann).locate(idOf(1, 1, 1)).orElseThrow().segment())
                .isEqualTo(ann.location().orElseThrow().segment());
    }

    @Test
    void norDoesOneThatComesLateTwice() {
        Member ann = rig.online("ann", 0, 0);
        FakeSession server = rig.server("ann");

        server.answersRequests = false;
        server.rebase(CAVE);
        for (int answer = 0; answer < 2; answer++) {
            for (int i = 0; i < 9; i++) {
                server.sendGrid(i == 0 ? SURFACE : CAVE, i % 3 - 1, i / 3 - 1);
            }
            rig.run(1.5);
        }
        server.answersRequests = true;
        rig.run(5);

        assertThat(map(ann).segments()).extracting(Segment::gridCount).containsExactly(9, 9);
    }

    @Test
    void groundThatArrivesSlowlyAtLoginCausesNoJoin() {
        Member ann = rig.online("ann", 0, 0);
        rig.greeting = rig.greeting.andThen(server -> server.answersRequests = false);
        Member bob = rig.online("bob", 2, 0);
        FakeSession server = rig.server("bob");

        for (int tick = 0; tick < 10; tick++) {
            server.sendGrid(server.frame, 1, 0);
            rig.tick();
        }
        server.answersRequests = true;
        rig.run(2);

        assertThat(bob.offset()).isEqualTo(new Offset.Grids(-2, 0));
        assertThat(map(ann).history(10)).extracting(Commit::kind).doesNotContain(Commit.Kind.JOIN);
    }

    @Test
    void aGridOfTheNewFrameThatOutrunsItsRebaseNeverJoinsTheOldGround() {
        Member ann = rig.online("ann", 0, 0);

        rig.server("ann").frame = CAVE;
        rig.server("ann").standAt(150, 50);
        rig.run(5);

        assertThat(map(ann).segments())
                .extracting(Segment::gridCount)
                .allMatch(count -> count == 9)
                .hasSize(2);
    }

    @Test
    void segmentsJoinOnlyOnceTheGridsHaveComeBackTheSame() {
        Member ann = rig.online("ann", 0, 0);
        Member bob = rig.online("bob", 3, 0);

        rig.server("ann").standAt(150, 50);
        rig.tick();
        rig.server("ann").answersRequests = false;
        rig.run(5);
        assertThat(ann.gridCount()).isEqualTo(12);
        assertThat(bob.offset()).isEqualTo(Refusal.OTHER_SEGMENT);

        rig.server("ann").answersRequests = true;
        for (int i = 0; i < 40; i++) {
            rig.tick();
            assertThat(bob.offset()).as("no flicker across the join").isNotEqualTo(Refusal.UNPROVED);
        }
        assertThat(bob.offset()).isEqualTo(new Offset.Grids(-3, 0));
    }

    @Test
    void theServersWordDisplacesAStoredGrid() {
        Member ann = rig.online("ann", 0, 0);
        ann.map()
                .orElseThrow()
                .record(
                        List.of(
                                new LiveGrid(new SessionGrid(0, 0), idOf(0, 0, 0), FakeSession.MEADOW),
                                new LiveGrid(new SessionGrid(1, 0), new GridId(666), FakeSession.MEADOW)),
                        tileset -> false,
                        true);

        rig.run(7);

        assertThat(map(ann).locate(new GridId(666))).isEmpty();
        assertThat(ann.base()).isPresent();
    }

    @Test
    void groundThatTheServerTrimsIsForgotten() {
        Member ann = rig.online("ann", 0, 0);
        rig.server("ann").standAt(150, 50);
        rig.run(1);

        rig.server("ann").send(new Event.GridsTrimmed(new GridBounds(0, -1, 2, 1)));
        rig.tick();

        assertThat(ann.gridCount()).isEqualTo(9);
        assertThat(ann.base()).isPresent();
    }

    private static MapSnapshot map(Member member) {
        return member.map().orElseThrow().snapshot();
    }
}
