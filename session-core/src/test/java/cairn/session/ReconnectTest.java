package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.protocol.Ending;
import cairn.session.protocol.LoginException;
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

        rig.run(3);
        assertThat(ann.describe()).isEqualTo("ann: Björn the Bold, 9 grids (on screen)");
        assertThat(rig.notices()).containsExactly("ann: ended: LOST; trying again in 1 s", "ann: reconnected");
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
    void theScreenGoesToSomebodyWhoIsStillPlaying() {
        rig.online("ann", 0, 0);
        Member bob = rig.online("bob", 0, 0);

        rig.server("ann").end(Ending.LOST);
        rig.run(5);

        assertThat(sessions.anchor()).contains(bob);
    }
}
