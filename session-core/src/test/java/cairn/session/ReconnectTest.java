package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.LoginException;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReconnectTest {
    private final SessionsRig rig = new SessionsRig();
    private final Sessions sessions = rig.sessions;

    @Test
    void aLostConnectionIsReportedAndComesBackAsTheSameCharacter() {
        Member ann = sessions.logIn("ann");
        rig.run(1);
        ann.play("Björn the Bold");
        rig.run(1);

        rig.server("ann").end(Ending.LOST);
        rig.tick();
        assertThat(ann.describe()).isEqualTo("ann: reconnecting (on screen)");
        assertThat(ann.base()).isEmpty();

        rig.run(4);
        assertThat(ann.describe()).isEqualTo("ann: Björn the Bold, 9 grids (on screen)");
        assertThat(rig.notices())
                .containsExactly("ann lost the connection: ended: LOST; trying again", "ann reconnected");
    }

    @Test
    void theWaitDoublesUpToAMinute() {
        rig.online("ann", 0, 0);
        rig.loginFailure = Optional.of(new LoginException(LoginException.Reason.UNREACHABLE, "down"));

        rig.server("ann").end(Ending.LOST);
        rig.run(200);

        var tries = rig.loginSeconds;
        assertThat(IntStream.range(2, tries.size()).map(i -> (int) (tries.get(i) - tries.get(i - 1))))
                .containsExactly(2, 4, 8, 16, 32, 60, 60);
    }

    @ParameterizedTest
    @EnumSource(
            value = Ending.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"LOST", "NO_ANSWER"})
    void aSessionThatTheServerEndedIsNeverRetried(Ending ending) {
        rig.online("ann", 0, 0);

        rig.server("ann").end(ending);
        rig.run(10);

        assertThat(rig.loginSeconds).hasSize(1);
        assertThat(sessions.members()).isEmpty();
        assertThat(sessions.denial()).contains("ended: " + ending);
    }

    @Test
    void itKeepsTryingWhileTheServerStillCountsTheLostSessionAsOnline() {
        Member ann = rig.online("ann", 0, 0);
        var welcome = rig.greeting;
        rig.greeting = server -> server.end(Ending.ALREADY_LOGGED_IN);

        rig.server("ann").end(Ending.LOST);
        rig.run(3);
        rig.greeting = welcome;
        rig.run(5);

        assertThat(rig.loginSeconds).hasSize(3);
        assertThat(ann.state()).isEqualTo(MemberState.PLAYING);
    }

    @Test
    void droppingARefusedTokenOrHavingNoneEndsTheRetries() {
        rig.online("ann", 0, 0);
        rig.online("bob", 0, 0);
        rig.online("cat", 0, 0);
        sessions.forget("cat");
        rig.tick();
        rig.loginFailure = Optional.of(new LoginException(LoginException.Reason.REFUSED, "unknown token"));

        sessions.members().forEach(member -> rig.server(member.account()).end(Ending.LOST));
        rig.tick();
        sessions.drop("ann");
        rig.run(10);

        assertThat(rig.eventsOf(SessionEvent.Left.class))
                .extracting(left -> left.account() + ": " + left.reason())
                .containsExactlyInAnyOrder("ann: logged out", "bob: unknown token", "cat: ended: LOST");
        assertThat(rig.loginSeconds).hasSize(4);
    }

    @Test
    void theScreenTheSelectionAndTheMapSurviveAnOutageThatIsToldInTwoLines() {
        List<Member> crew = List.of(rig.online("ann", 0, 0), rig.online("bob", 1, 0), rig.online("cat", 1, 1));
        sessions.take("bob");
        sessions.control().selectAll();
        rig.tick();
        Scene before = sessions.scene();

        rig.loginFailure = Optional.of(new LoginException(LoginException.Reason.UNREACHABLE, "down"));
        crew.forEach(member -> rig.server(member.account()).send(new Event.LinkChanged(true)));
        for (Member member : crew) {
            rig.server(member.account()).end(Ending.LOST);
            rig.run(2);
        }
        rig.run(40);
        assertThat(crew.get(1).map()).isPresent();
        assertThat(sessions.scene()
                        .map()
                        .orElseThrow()
                        .isSameSegmentAs(before.map().orElseThrow()))
                .isTrue();
        assertThat(sessions.scene().onScreen()).isEqualTo(before.onScreen());

        rig.loginFailure = Optional.empty();
        rig.run(60);
        assertThat(sessions.isIdle()).isTrue();
        assertThat(sessions.anchor()).contains(crew.get(1));
        assertThat(sessions.control().selection()).isEqualTo(crew);
        assertThat(rig.notices())
                .containsExactly(
                        "ann, bob and cat lost the connection: ended: LOST; trying again",
                        "ann, bob and cat reconnected");
    }

    @Test
    void thoseStillOnlineTakeOrdersFromTheSceneOfOneWhoIsNot() {
        rig.online("ann", 0, 0);
        Member bob = rig.online("bob", 1, 0);
        rig.server("bob").obeysWalks = true;
        rig.loginFailure = Optional.of(new LoginException(LoginException.Reason.UNREACHABLE, "down"));
        rig.server("ann").end(Ending.LOST);
        rig.tick();

        sessions.control().selectAll();
        assertThat(sessions.control().walkBy(70, 0)).hasToString("ordered 1 of 2 (ann: the server is not answering)");
        rig.run(2);
        assertThat(bob.position().orElseThrow().distanceTo(Position.centreOf(120, 50)))
                .isLessThan(2);
    }

    @Test
    void retryingNowGivesUpAQuietLinkAndCutsAWaitShort() {
        Member ann = rig.online("ann", 0, 0);
        assertThat(ann.retryNow()).isFalse();

        rig.loginFailure = Optional.of(new LoginException(LoginException.Reason.UNREACHABLE, "down"));
        rig.server("ann").send(new Event.LinkChanged(true));
        rig.tick();
        assertThat(ann.describe()).isEqualTo("ann: Astrid, 9 grids, not answering (on screen)");
        assertThat(ann.retryNow()).isTrue();
        rig.run(0.1);
        assertThat(rig.loginSeconds).hasSize(2);

        rig.run(100);
        rig.loginFailure = Optional.empty();
        ann.retryNow();
        rig.run(0.5);
        assertThat(ann.state()).isEqualTo(MemberState.PLAYING);
    }
}
